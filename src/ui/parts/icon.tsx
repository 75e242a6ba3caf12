import type { VNode } from 'preact';
import { SEAT_MARKS, SHAPES } from '../../../scenes/common/theme';
import * as pageIcons from './page-icons';

const PATHS = { ...pageIcons };
type IconName = keyof typeof PATHS;

export const ICONS = {
  home: 'house',
  leave: 'exit-door',
  rules: 'open-book',
  settings: 'cog',
  talk: 'chat-bubble',
  fair: 'checked-shield',
  hint: 'light-bulb',
  undo: 'anticlockwise-rotation',
  again: 'cycle',
  hand: 'hand',
  list: 'hamburger-menu',
  winner: 'trophy-cup',
  logo: 'teapot',
  first: 'previous-button',
  back: 'fast-backward-button',
  play: 'play-button',
  pause: 'pause-button',
  forward: 'fast-forward-button',
  last: 'next-button',
} as const;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 512 512" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

export function IconButton(props: {
  icon: IconName;
  label: string;
  onClick(): void;
  pressed?: boolean;
  disabled?: boolean;
  class?: string;
}): VNode {
  const { icon, label, onClick, pressed, disabled } = props;
  return (
    <button
      type="button"
      class={`plain square ${props.class ?? ''}`}
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      aria-disabled={disabled}
      onClick={() => disabled || onClick()}
    >
      <Icon name={icon} />
    </button>
  );
}

export function SeatMark({ seat }: { seat: number }): VNode {
  const { colour, shape } = SEAT_MARKS[seat % SEAT_MARKS.length];
  return (
    <svg class="mark" viewBox="-1.2 -1.2 2.4 2.4" aria-hidden="true">
      <path d={SHAPES[shape]} fill={colour} />
    </svg>
  );
}
