import type { VNode } from 'preact';
import type { Presentation } from '../../../scenes/common/presentation';
import type { Seat, Tagged } from '../../engine/game';
import { Check } from '../parts/fields';
import { Notice } from '../parts/notice';
import { settings } from '../settings';
import { useStore } from '../store';
import { useWords } from '../words';
import { seatOf } from './telling';

const HABIT = 3;

/** Offers "Always roll" to somebody who has rolled a few times, until they answer or have rolled as often again. */
export function HabitOffer(props: {
  narrator: Presentation['narrator'];
  events: readonly Tagged[];
  seat: Seat | null;
}): VNode | null {
  const { narrator, events, seat } = props;
  const { t } = useWords();
  const { alwaysRoll } = useStore(settings);
  const times = events.filter((event) => event.kind === narrator.habit?.event && seatOf(event) === seat).length;
  if (alwaysRoll !== null || times < HABIT || times >= 2 * HABIT) return null;
  const answers = [
    { label: t('settings.always-roll'), run: () => settings.update({ alwaysRoll: true }) },
    { label: t('habit.no'), run: () => settings.update({ alwaysRoll: false }) },
  ];
  return <Notice text={t('habit.offer')} actions={answers} />;
}

export function HabitCheck(): VNode {
  const { t } = useWords();
  const { alwaysRoll } = useStore(settings);
  return (
    <Check
      label={t('settings.always-roll')}
      checked={alwaysRoll === true}
      onChange={(on) => settings.update({ alwaysRoll: on })}
    />
  );
}
