import { ENTITY, HERD_PICK_IDS } from '../../content/entities.ts';
import type { Command } from '../../protocol/commands.ts';
import type { PickEntry } from '../../protocol/frame/index.ts';
import { squadOfBanner, standingSquads } from '../banners.ts';
import { selection } from '../game.ts';
import { pairing, studById, studOfPick } from '../studs.ts';
import { DEALS } from '../ui/deals/deals.ts';
import { type Landing, nestVisit, visitPen } from '../ui/pen-visit.ts';
import type { Aim, Hand } from './hand.ts';
import { ofFamily, targetAt } from './targets.ts';

const selectedStud = (hand: Hand) => studOfPick(hand.game.view.peek().herd, selection.peek()[0]);

/** A wild slime or a clutch asks to be tapped, and so takes a tap even while slimes are selected. */
export function isWaiting(hand: Hand, { id, kind }: PickEntry): boolean {
  if (kind !== ENTITY.nest) return kind === ENTITY.wildSlime;
  return Boolean(hand.game.view.peek().herd.nests[id - HERD_PICK_IDS.nest]?.clutch);
}

/**
 * A first tap on a stud only pets it and shows its name, since it may have been meant for a baby. A second, on it or on
 * another, brings the pen up close.
 */
export async function tapHerd(hand: Hand, { id, kind }: PickEntry): Promise<void> {
  const { herd } = hand.game.view.peek();
  const [first, stud] = [selectedStud(hand), studOfPick(herd, id)];
  selection.value = stud && !first ? [id] : [];
  if (kind === ENTITY.wildSlime) visitPen({ at: 'gate' });
  else if (kind === ENTITY.nest) visitPen(nestVisit(herd, id - HERD_PICK_IDS.nest));
  else if (stud && first) visitPen({ at: 'paddock', studs: [...new Set([first.id, stud.id])] });
  else if (stud) await hand.game.send({ type: 'pet', stud: stud.id });
}

/** Another stud, or else a squad: by its button, its banner or any of its slimes. */
export function landingAt(hand: Hand, stud: number, aim: Aim): Landing | null {
  const { army, herd } = hand.game.view.peek();
  if (aim.strip !== undefined) return standingSquads(army).includes(aim.strip) ? { squad: aim.strip } : null;
  const picks = hand.picks();
  const others = picks.filter(({ id, kind }) => kind === ENTITY.stud && id !== HERD_PICK_IDS.stud + stud);
  const mate = studOfPick(herd, targetAt(others, aim)?.id);
  if (mate) return { mate: mate.id };
  const banner = targetAt(ofFamily(picks, 'flag'), aim);
  if (banner) return { squad: squadOfBanner(banner) };
  const slime = targetAt(ofFamily(picks, 'slime'), aim);
  const squad = army.banners.findIndex(({ ids }) => slime && ids.includes(slime.id));
  return squad < 0 ? null : { squad };
}

export function studOrder(hand: Hand, id: number, aim: Aim): Command | undefined {
  const view = hand.game.view.peek();
  const [stud, landing] = [studById(view.herd, id), landingAt(hand, id, aim)];
  if (!stud || !landing) return undefined;
  if ('mate' in landing) return pairing(view.herd, [id, landing.mate]);
  return 'squad' in landing ? DEALS.lead(landing.squad, stud)(view).command : undefined;
}
