import { ENTITY_KINDS } from '../../content/entities.ts';
import type { Point } from '../../content/geometry.ts';
import { plotFor } from '../../content/maps/placement.ts';
import { STRUCTURES } from '../../content/structures.ts';
import { TOWER_KINDS } from '../../content/towers.ts';
import type { Command } from '../../protocol/commands.ts';
import { hasBanners, squadName, squadOfBanner, standingSquads } from '../banners.ts';
import { type Aim, distance, fieldInView, type Hand, type Load, rounded } from './hand.ts';
import { plotsInView, rowOf } from './rows.ts';
import { ofFamily, slimeKindOf, targetAt, withIds } from './targets.ts';

export type Placeable = Exclude<Load, { type: 'feed' | 'stud' | 'hero' }>;

/** A tower is drawn to a free pad from this far, besides the pointer's own reach. */
const PAD_PULL = 40;

/** Where something would stand: a tower goes to the nearest free pad. */
export function placeFor(hand: Hand, load: Placeable, aim: Aim): Point {
  const at = rounded(aim);
  if ((load.type !== 'build' && load.type !== 'relocate') || STRUCTURES[load.kind].role !== 'tower') return at;
  const [pad] = freePads(hand, load.type === 'relocate' ? load.id : 0).sort(
    (a, b) => distance(a, at) - distance(b, at),
  );
  return pad && distance(pad, at) <= PAD_PULL + aim.reach ? pad : plotFor(fieldInView(hand), load.kind, at);
}

export function freePads(hand: Hand, lifted = 0): Point[] {
  const plots = plotsInView(hand, lifted);
  return fieldInView(hand).pads.filter((pad) => plots.every((plot) => distance(plot, pad) > plot.radius));
}

/** What a load does when it is dropped on a banner, the strip of banners or a tower, and not on the ground. */
export function dropOn(hand: Hand, load: Placeable, aim: Aim): { command: Command | null; text: string } | null {
  const { army, structures } = hand.game.view.peek();
  if (load.type === 'flag' && aim.strip !== undefined) {
    const { squad } = load;
    if (!army.banners[squad].at) return { command: null, text: 'Put it back' };
    return { command: { type: 'flag', to: null, squad }, text: 'Furl this banner' };
  }
  if (load.type !== 'slimes' || !hasBanners(army)) return null;
  const picks = hand.picks();
  const fighters = withIds(picks, load.ids).filter((pick) => slimeKindOf(pick) !== 'breeder');
  if (fighters.length === 0) return null;
  const banner = targetAt(ofFamily(picks, 'flag'), { ...aim, reach: 0 });
  const squad = aim.strip ?? (banner && squadOfBanner(banner));
  if (squad !== undefined && standingSquads(army).includes(squad))
    return { command: { type: 'enlist', ids: load.ids, squad }, text: `Join the ${squadName(squad)}` };
  const towers = picks.filter(({ kind }) => TOWER_KINDS.some((tower) => tower === ENTITY_KINDS[kind]));
  const hit = load.ids.length === 1 ? targetAt(towers, { ...aim, reach: 0 }) : undefined;
  const tower = structures.find(({ id }) => id === hit?.id);
  if (!tower) return null;
  return {
    command: { type: 'move', ids: load.ids, to: rounded(tower) },
    text: `Crew the ${STRUCTURES[tower.kind].name}`,
  };
}

/** The order that putting a load down gives, if any. */
export function orderFor(hand: Hand, load: Placeable, aim: Aim): Command | null {
  const dropped = dropOn(hand, load, aim);
  if (dropped) return dropped.command;
  const at = placeFor(hand, load, aim);
  switch (load.type) {
    case 'slimes':
      return { type: 'move', ids: load.ids, to: at };
    case 'recruit':
      return { type: 'buy', kind: load.kind, count: 1, ...load.lot, at };
    case 'build':
      return (load.from && rowOf(hand, load, at).deal.command) ?? { type: 'build', kind: load.kind, at };
    case 'relocate':
      return { type: 'relocate', id: load.id, to: at };
    case 'cast':
      return { type: 'cast', ability: load.ability, at };
    case 'flag':
      return { type: 'flag', to: at, squad: load.squad };
  }
}
