import type { ComponentChildren } from 'preact';
import { idsOf } from '../../../content/catalogue.ts';
import { classes } from '../kit/index.ts';
import { linkPath, type Place, TREE_GRID } from './places.ts';

interface TreeProps<Id extends string> {
  places: Record<Id, Place>;
  specs: Record<Id, { requires: readonly Id[] }>;
  owned: readonly Id[];
  /** The share of a column that is left free for the links. */
  gap: number;
  class: string;
  children(id: Id): ComponentChildren;
}

/** Nodes on a grid, with a link from each to those that need it. A link is lit once its root is owned. */
export function Tree<Id extends string>({ places, specs, owned, gap, class: look, children }: TreeProps<Id>) {
  // Roots first, which is also the order of the list that the Gene Lab becomes on a narrow screen.
  const ids = idsOf(places).toSorted((a, b) => places[a][0] - places[b][0]);
  const links = ids.flatMap((to) => specs[to].requires.map((from) => ({ from, to, lit: owned.includes(from) })));
  return (
    <span class={`tree ${look}`} style={{ '--gap': gap }}>
      <svg viewBox={`0 0 ${TREE_GRID.columns} ${TREE_GRID.rows}`} preserveAspectRatio="none" aria-hidden="true">
        {links
          .toSorted((a, b) => Number(a.lit) - Number(b.lit))
          .map(({ from, to, lit }) => (
            <path key={`${from} ${to}`} class={classes(lit && 'lit')} d={linkPath(places[from], places[to], gap)} />
          ))}
      </svg>
      {ids.map((id) => (
        <span
          key={id}
          class="tree-node"
          style={{ '--column': `${places[id][0] + 1}`, '--row': `${places[id][1] + 1}` }}
        >
          {children(id)}
        </span>
      ))}
    </span>
  );
}

/** "Needs Thick Skin and Rapid Bounce." */
export const needsText = (names: string[]): string => `Needs ${new Intl.ListFormat('en-GB').format(names)}.`;

export function Needs({ names }: { names: string[] }) {
  return names.length > 0 ? <p>{needsText(names)}</p> : null;
}
