/** A wrong call or an unreadable file: one line for the user, and exit status 2. */
export class UsageError extends Error {}

/** `npm run` moves to the package's folder; paths are meant from where the user stood. */
export function userDirectory(): string {
  return (process.env.npm_lifecycle_event === 'dorehami' && process.env.INIT_CWD) || process.cwd();
}

export function systemReason(error: unknown): string {
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  const reasons: Record<string, string> = {
    ENOENT: 'there is no such file',
    EISDIR: 'it is a folder',
    EEXIST: 'a file is in the way',
    ENOTDIR: 'a file is in the way',
    EACCES: 'permission is denied',
    EADDRINUSE: 'the port is in use; choose another with --port',
    EADDRNOTAVAIL: 'this machine has no such address',
    ENOTFOUND: 'this machine has no such address',
    EAI_AGAIN: 'this machine has no such address',
  };
  return reasons[code] ?? (error instanceof Error ? error.message : String(error));
}
