import type { Ref, VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { characters, plainLine, showsSomething } from '../../dealer/names';
import { LIMITS } from '../../limits';
import { settings } from '../settings';
import { useStore } from '../store';
import { useWords, type Words } from '../words';

export function Select<T extends string | number>(props: {
  label: string;
  value: T;
  choices: readonly (readonly [T, string])[];
  onChange(value: NoInfer<T>): void;
  disabled?: boolean;
}): VNode {
  const { label, value, choices, onChange, disabled } = props;
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={String(value)}
        disabled={disabled}
        onChange={(event) => onChange(choices[event.currentTarget.selectedIndex][0])}
      >
        {choices.map(([choice, text]) => (
          <option key={choice} value={String(choice)}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Check({
  label,
  checked,
  onChange,
  disabled,
}: {
  label: string;
  checked: boolean;
  onChange(checked: boolean): void;
  disabled?: boolean;
}): VNode {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={checked}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

export function Fault({ text }: { text: string | undefined }): VNode | null {
  return text ? (
    <p class="fault" role="alert">
      {text}
    </p>
  ) : null;
}

/** A typed name as it will be signed, or what is wrong with it. */
export function readName({ t }: Pick<Words, 't'>, typed: string): { name: string; fault?: string } {
  const name = plainLine(typed);
  if (!showsSomething(name)) return { name, fault: t('name.empty') };
  return characters(name) > LIMITS.name ? { name, fault: t('name.long', { limit: LIMITS.name }) } : { name };
}

export function NameField({ input }: { input?: Ref<HTMLInputElement> }): VNode {
  const { t } = useWords();
  const { name } = useStore(settings);
  return (
    <label class="field">
      {t('home.name')}
      <input
        ref={input}
        type="text"
        dir={name ? 'auto' : undefined}
        autocomplete="nickname"
        value={name}
        onInput={(event) => settings.update({ name: event.currentTarget.value })}
      />
    </label>
  );
}

/** Copies a field's text, and says whether it could. A LAN address has no async clipboard, so the old way is the fallback. */
export async function copyFrom(field: HTMLInputElement | HTMLTextAreaElement | null): Promise<boolean> {
  field?.select();
  try {
    await navigator.clipboard.writeText(field?.value ?? '');
    return true;
  } catch {
    return document.execCommand('copy');
  }
}

/** A link with a button that copies it. */
export function LinkField({ label, link, asText }: { label: string; link: string; asText?: boolean }): VNode {
  const { t } = useWords();
  const [copied, setCopied] = useState(false);
  const id = useId();
  const copy = (): void => void copyFrom(document.getElementById(id) as HTMLInputElement).then(setCopied);
  return (
    <div class="row end">
      <div class="field grow">
        <label for={id}>{label}</label>
        <input
          id={id}
          type="text"
          readOnly
          dir={asText ? 'auto' : 'ltr'}
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
      </div>
      <button type="button" class="primary" onClick={copy} onBlur={() => setCopied(false)} aria-live="polite">
        {t(copied ? 'lobby.copied' : 'lobby.copy')}
      </button>
      {'share' in navigator && (
        <button type="button" onClick={() => navigator.share(asText ? { text: link } : { url: link }).catch(() => {})}>
          {t('lobby.share')}
        </button>
      )}
    </div>
  );
}
