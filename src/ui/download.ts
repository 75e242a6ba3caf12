import { Store } from './store';

/** An Android web view says `wv`, and the apps that use their own name it. None says whether a download has worked. */
const IN_AN_APP = /; wv\)|FBAN|FBAV|Instagram|Telegram|MicroMessenger|\bLine\//;

/** A file that this browser may be unable to save, for the page to offer in other ways. */
export const unsaved = new Store<File | null>(null);

export function saveHere(file: File): void {
  const url = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href: url, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

export function download(name: string, contents: Blob | string): void {
  const file = new File([contents], name, { type: typeof contents === 'string' ? 'application/json' : contents.type });
  if (IN_AN_APP.test(navigator.userAgent)) unsaved.set(file);
  else saveHere(file);
}

export function dated(name: string, at = Date.now()): string {
  return `${name}-${new Date(at).toISOString().slice(0, 10)}`;
}

/** Safari tells only an input that is in the document of its files, so it is there for as long as its chooser is open. */
export function chooseFiles(chosen: (files: File[]) => void): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple: true, hidden: true });
  input.addEventListener('change', () => input.files?.length && chosen([...input.files]));
  for (const end of ['change', 'cancel']) input.addEventListener(end, () => input.remove());
  document.body.append(input);
  input.click();
}
