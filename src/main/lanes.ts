import type { OutpostKind } from '../content/fixtures.ts';
import { fieldAt } from '../content/maps/catalogue/index.ts';
import { STRUCTURES } from '../content/structures.ts';
import type { LaneView, View } from '../protocol/view.ts';

const LIST = new Intl.ListFormat('en-GB');

export const unguardedLanes = ({ wave }: View): LaneView[] => wave.watch.filter(({ guarded }) => !guarded);

/** "the left and right paths". */
export function pathsText({ site }: Pick<View, 'site'>, lanes: readonly number[]): string {
  const names = [...new Set(lanes.flatMap((lane) => fieldAt(site).lanes[lane]?.name ?? []))];
  return `the ${LIST.format(names)} ${names.length > 1 ? 'paths' : 'path'}`;
}

/** "the Pond and the Mill". */
export const outpostsText = (kinds: readonly OutpostKind[]): string =>
  LIST.format([...new Set(kinds)].map((kind) => STRUCTURES[kind].name.replace('The', 'the')));

/** Which lanes of the wave want a squad, and what is at stake. Empty until the valley opens. */
export function watchText(view: View): string {
  const open = unguardedLanes(view);
  if (open.length === 0) return view.wave.watch.length > 0 ? 'Every path of this wave is guarded.' : '';
  const outposts = open.flatMap(({ outpost }) => outpost ?? []);
  const stake = outposts.length > 0 ? ` Enemies will feast at ${outpostsText(outposts)}.` : '';
  return `No squad guards ${pathsText(
    view,
    open.map(({ lane }) => lane),
  )}.${stake}`;
}
