import type { VNode } from 'preact';
import type { Presentation } from '../../../scenes/common/presentation';
import type { Options } from '../../engine/game';
import { useGameVoice } from '../words';
import { Select } from './fields';

/** A game's catalogue names each table option as `option.NAME`, and its values, the default first, under that. */
export function GameOptions(props: {
  presentation: Presentation;
  options: Options;
  onChange(options: Options): void;
  disabled?: boolean;
}): VNode {
  const { presentation, options, onChange, disabled } = props;
  const { t } = useGameVoice(presentation);
  const keys = Object.keys(presentation.texts.en).map((key) => key.split('.'));
  const names = keys.filter((parts) => parts[0] === 'option' && parts.length === 2).map(([, name]) => name);
  return (
    <>
      {names.map((name) => {
        const values = keys
          .filter((parts) => parts[0] === 'option' && parts[1] === name)
          .flatMap((parts) => parts[2] ?? []);
        return (
          <Select
            key={name}
            label={t(`option.${name}`)}
            value={options[name] ?? values[0]}
            choices={values.map((value) => [value, t(`option.${name}.${value}`)] as const)}
            onChange={(value) => onChange({ ...options, [name]: value })}
            disabled={disabled}
          />
        );
      })}
    </>
  );
}
