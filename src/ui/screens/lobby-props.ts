import type { TableCommand } from '../../online/host';
import type { TableSnapshot } from '../../online/snapshot';

export interface LobbyProps {
  table: TableSnapshot;
  send(command: TableCommand): void;
}

export function mayArrange({ seats, elsewhere }: TableSnapshot): boolean {
  return !elsewhere && seats.some(({ me }) => me);
}

/** A round that makes no game can hold its people's seats, even though its party looks over by its date. */
export function mayEndParty({ party, prompt }: TableSnapshot): boolean {
  return party !== null && (!party.isOver || (!party.isRoundOver && prompt.kind === 'bad-seats'));
}
