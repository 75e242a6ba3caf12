import * as v from 'valibot';
import { bytes, count, hexId, listOf, toHex } from '../../crypto/encoding';
import { hash } from '../../crypto/hash';
import { verifySignature } from '../../crypto/signature';
import { storedNameSchema as nameSchema } from '../../dealer/names';
import type { Author } from '../limits';
import { LIMITS } from '../limits';
import { seriesSchema, word } from './proposal';

/** How a game ended, as one of its people says. */
const reportSchema = v.strictObject({
  id: hexId,
  game: word,
  people: listOf(v.strictObject({ key: hexId, name: nameSchema }), LIMITS.people),
  /** Indices into `people`. A bot's win is nobody's. */
  winners: listOf(count, LIMITS.people),
  /** Somebody resigned, or a bot played for them. */
  left: v.boolean(),
  series: v.nullable(seriesSchema),
});
export type Report = v.InferOutput<typeof reportSchema>;

/** A report with the signatures of those who stand by it, in the order of its people. Anybody may pass it on. */
export const signedReportSchema = v.strictObject({
  report: reportSchema,
  signatures: listOf(v.nullable(bytes(64)), LIMITS.people),
});
export type SignedReport = v.InferOutput<typeof signedReportSchema>;

export function reportDigest(table: string, report: Report): Uint8Array {
  return hash('report', table, report);
}

export function isSoundReport(table: string, { report, signatures }: SignedReport): boolean {
  const digest = reportDigest(table, report);
  const { people } = report;
  return (
    new Set(people.map(({ key }) => key)).size === people.length &&
    signatures.length === people.length &&
    signatures.some(Boolean) &&
    signatures.every((signature, person) => !signature || verifySignature(people[person].key, digest, signature))
  );
}

const names = new WeakMap<Report, string>();

/** Adds a report's signatures to those that are known for the same words. */
export function fileReport(known: Map<string, SignedReport>, { report, signatures }: SignedReport): void {
  const name = names.get(report) ?? toHex(hash('report name', report));
  names.set(report, name);
  const before = known.get(name)?.signatures ?? [];
  known.set(name, { report, signatures: signatures.map((signature, person) => before[person] ?? signature) });
}

export function signersOf({ report, signatures }: SignedReport): Author[] {
  return report.people.flatMap(({ key }, person) => (signatures[person] ? key : []));
}
