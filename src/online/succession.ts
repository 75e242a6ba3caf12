// What one of a person's devices makes of a record by another, when each has acted without hearing of the other.
import type { DeviceKey } from '../crypto/signature';
import type { Floor } from '../records/floor';
import { type PersonRecord, parseRecord } from '../room/record';
import type { Noted } from './notes';

/** The last record that this device signed, if another device's now stands in its place. */
function outdated(record: PersonRecord, noted: Noted, device: DeviceKey): PersonRecord | undefined {
  const last = noted.record && record.device !== device ? parseRecord(noted.record) : undefined;
  return last?.device === device ? last : undefined;
}

/** The era in which this device was chosen, if that was last, and its record has yielded only to news of a game. */
export function eraToResume(record: PersonRecord, noted: Noted, device: DeviceKey): number | undefined {
  const era = outdated(record, noted, device)?.era ?? 0;
  return era > record.era ? era : undefined;
}

/** This device's floor, unless it names a game that it joined after the seat had left it, and that nobody else has played. */
export function floorThatHolds(record: PersonRecord, noted: Noted, device: DeviceKey): Floor | null {
  const { floor } = noted;
  const ours = floor?.step === 0 ? outdated(record, noted, device)?.game : undefined;
  return ours && ours.joined === floor?.joined && (ours.era ?? 0) < (record.game?.era ?? 0) ? null : floor;
}

/** A record's game, with the era in which it was joined. */
export function withEra({ game, era }: PersonRecord, last: PersonRecord['game']): PersonRecord['game'] {
  if (!game || game.joined !== last?.joined) return game && { ...game, era };
  return last.era === undefined ? game : { ...game, era: last.era };
}
