import type { TableCommand } from '../../online/host';
import type { TableSnapshot } from '../../online/snapshot';

export interface LobbyProps {
  table: TableSnapshot;
  send(command: TableCommand): void;
}

export function mayArrange({ seats, elsewhere }: TableSnapshot): boolean {
  return !elsewhere && seats.some(({ me }) => me);
}
