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
