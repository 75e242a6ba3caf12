import type { Cover } from './common/presentation';
import { cover as lostCities } from './lost-cities/cover';
import { cover as meepleCircus } from './meeple-circus/cover';
import { cover as smashUp } from './smash-up/cover';

export const COVERS: readonly Cover[] = [lostCities, meepleCircus, smashUp];

export function coverOf(id: string): Cover | undefined {
  return COVERS.find((cover) => cover.id === id);
}
