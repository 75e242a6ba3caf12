import { decode, encode, toHex } from '../crypto/encoding';
import { hash } from '../crypto/hash';
import type { PersonKey } from '../crypto/signature';
import type { Finish, FormerResults } from '../room/results';
import type { Author } from './limits';
import { fileReport, isSoundReport, type SignedReport, signedReportSchema, signersOf } from './lobby/results';

/** Each signature travels by itself, so that two browsers which hold different ones end up with both. */
export function reportItems({ report, signatures }: SignedReport): Uint8Array[] {
  return signatures.flatMap((signature, signer) =>
    signature
      ? [encode({ report, signatures: signatures.map((one, person) => (person === signer ? one : null)) })]
      : [],
  );
}

/** A win takes the word of its winner and of another who played, and more for it than against. Only signers count. */
function finishOf(reports: readonly SignedReport[]): Finish[] {
  const [best] = reports.toSorted((a, b) => signersOf(b).length - signersOf(a).length);
  const { id, game, series, people, left } = best.report;
  const hasWon = (key: Author): boolean => {
    const names = ({ report }: SignedReport): boolean =>
      report.winners.some((winner) => report.people.at(winner)?.key === key);
    const backers = reports.filter(names).flatMap(signersOf);
    // Whoever resigns from a game that goes on names no winner, and so denies none.
    const deniers = reports.filter((signed) => !names(signed) && signed.report.winners.length > 0).flatMap(signersOf);
    return backers.includes(key) && new Set(backers).size > Math.max(1, new Set(deniers).size);
  };
  const signers = reports.flatMap(signersOf);
  const placed = people.flatMap(({ key, name }) =>
    signers.includes(key) ? { key: key as PersonKey, name, won: hasWon(key), place: Number(!hasWon(key)) } : [],
  );
  const isWhole = !left && signersOf(best).length === people.length;
  return isWhole || placed.some(({ won }) => won) ? [{ id, game, series, people: placed }] : [];
}

/** The reports of format 2, as results of the room. */
export const results: FormerResults = {
  read(table, item, origin) {
    const signed = decode(signedReportSchema, item.bytes);
    const people = (signed ? signersOf(signed) : []) as PersonKey[];
    if (!signed || people.length !== 1 || (origin === 'peer' && !isSoundReport(table, signed))) return undefined;
    return {
      id: toHex(hash('former result', signed.report.id, people)),
      item,
      weight: signed.report.winners.length,
      people,
    };
  },
  finishes(items) {
    const games = new Map<string, Map<string, SignedReport>>();
    for (const { bytes } of items.toSorted((a, b) => (a.name < b.name ? -1 : 1))) {
      const signed = decode(signedReportSchema, bytes);
      if (!signed) continue;
      const name = [signed.report.id, ...signed.report.people.map(({ key }) => key)].join();
      const reports = games.get(name) ?? new Map<string, SignedReport>();
      games.set(name, reports);
      fileReport(reports, signed);
    }
    return [...games.values()].flatMap((reports) => finishOf([...reports.values()]));
  },
};
