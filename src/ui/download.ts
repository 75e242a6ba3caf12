export function download(name: string, contents: Blob | string): void {
  const url = URL.createObjectURL(
    typeof contents === 'string' ? new Blob([contents], { type: 'application/json' }) : contents,
  );
  Object.assign(document.createElement('a'), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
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
