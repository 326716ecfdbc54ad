import type { IconName } from '../../../content/icons.ts';
import { classes } from './classes.ts';

export const iconUrl = (name: IconName): string => `art/icons/${name}.webp`;

/** Decoration, unless it has a `label`. CSS sizes it, through `--icon`. */
export function Icon({ name, label = '', class: more }: { name: IconName; label?: string; class?: string }) {
  return <img class={classes('icon', more)} src={iconUrl(name)} alt={label} draggable={false} />;
}

const TURNS = { down: 0, left: 90, up: 180, right: 270 };

export function Chevron({ to }: { to: keyof typeof TURNS }) {
  return (
    <svg class="chevron" viewBox="-8 -8 16 16" aria-hidden="true">
      <path d="M-5 -2.5 0 2.5 5 -2.5" transform={`rotate(${TURNS[to]})`} />
    </svg>
  );
}
