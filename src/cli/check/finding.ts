export interface Finding {
  kind: 'broker' | 'relay' | 'ice';
  target: string;
  ok: boolean;
  /** What would fail, or what is worth knowing though it works. */
  notes: string[];
}

export type Trial = Pick<Finding, 'ok' | 'notes'>;

export const PATIENCE = 8000;

export function failed(why: string): Trial {
  return { ok: false, notes: [why] };
}

/** Why a connection could not be made, in words. */
export function unreachable(error: unknown): Trial {
  const { code = '', name, message } = error as NodeJS.ErrnoException;
  const reasons: Record<string, string> = {
    ECONNREFUSED: 'nothing listens at that port',
    ENOTFOUND: 'its name is unknown',
    EAI_AGAIN: 'its name could not be looked up',
    ENETUNREACH: 'there is no route to it',
    EHOSTUNREACH: 'there is no route to it',
  };
  const isLate = name === 'AbortError' || name === 'TimeoutError';
  return failed(isLate ? `it gave no answer in ${PATIENCE / 1000} s` : (reasons[code] ?? message));
}
