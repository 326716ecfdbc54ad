import { ABILITY_IDS, type AbilityId } from '../../content/abilities.ts';
import { familyOf } from '../../content/entities.ts';
import { EVOLUTIONS, type EvolvedKind } from '../../content/slimes.ts';
import type { Command } from '../../protocol/commands.ts';
import type { PickEntry } from '../../protocol/frame/index.ts';
import type { View } from '../../protocol/view.ts';
import { squadOfBanner } from '../banners.ts';
import { isBossPick } from '../camera/battle.ts';
import { selection, tool } from '../game.ts';
import { openScreen } from '../ui/screens.ts';
import { isOnCellarDoor } from './cellar-door.ts';
import { dropOn, orderFor } from './drops.ts';
import { type Aim, distance, type Hand, type Load, rounded } from './hand.ts';
import { isWaiting, studOrder, tapHerd } from './herd.ts';
import { heroIsInHand, tapForHero } from './hero.ts';
import { laysRows } from './rows.ts';
import { idsOf, ofFamily, roleOf, slimeKindOf, targetAt, withIds } from './targets.ts';

export type Food = Extract<Load, { type: 'feed' }>;

/** This share of the radius by which a boss is picked is all body. Nearer its rim, a slime is seen beside it. */
const BOSS_CORE = 0.8;

export const selectedSlimes = (hand: Hand): number[] =>
  idsOf(ofFamily(withIds(hand.picks(), selection.peek()), 'slime'));

/** What a tap on the ground would put there. */
export function loadOf(hand: Hand): Load | null {
  const held = hand.dragged ?? tool.peek();
  if (held || selection.peek().length === 0) return held;
  const ids = selectedSlimes(hand);
  return ids.length > 0 ? { type: 'slimes', ids } : null;
}

export function select(hand: Hand, slimes: PickEntry[], adding: boolean): void {
  tool.value = null;
  selection.value = [...new Set([...(adding ? selectedSlimes(hand) : []), ...idsOf(slimes)])];
}

export function selectKind(hand: Hand, kind: number, adding: boolean): void {
  const alike = hand.picks().filter((pick) => pick.kind === kind);
  select(hand, alike, adding);
}

export function foodPrice(food: EvolvedKind, slime: PickEntry): number | undefined {
  const kind = slimeKindOf(slime);
  return kind && EVOLUTIONS[food].from[kind];
}

/** In a crowd, food goes to a slime that can eat it. */
export function eaterAt(hand: Hand, food: EvolvedKind, aim: Aim): PickEntry | undefined {
  const slimes = ofFamily(hand.picks(), 'slime');
  const hungry = slimes.filter((slime) => foodPrice(food, slime) !== undefined);
  return targetAt(hungry, aim) ?? targetAt(slimes, aim);
}

/** What lies uppermost here. While something waits to be put down, a near miss means the ground. */
export function pressTarget(hand: Hand, aim: Aim, picks = hand.picks()): PickEntry | undefined {
  const load = loadOf(hand);
  const squarely = { ...aim, reach: 0 };
  if (!load && heroIsInHand()) {
    const reached = picks.filter((pick) => ['hero', 'pickup', 'enemy'].includes(familyOf(pick.kind)));
    return targetAt(picks, squarely) ?? targetAt(reached, { ...aim, reach: aim.reach / 2 });
  }
  if (!load) {
    // The pen is crowded, and a near miss of a slime would otherwise always come before the door.
    const target = targetAt(picks, isOnCellarDoor(hand, squarely) ? squarely : aim);
    // Babies run about among the herd, and a near miss of one is no call on a stud.
    return (target && familyOf(target.kind) === 'herd' && targetAt(ofFamily(picks, 'pickup'), aim)) || target;
  }
  // Drops lie where the enemies are, and would take the tap.
  if (load.type === 'cast') return undefined;
  if (load.type === 'feed') return eaterAt(hand, load.to, aim) ?? targetAt(ofFamily(picks, 'pickup'), aim);
  if (load.type !== 'slimes') return targetAt(ofFamily(picks, 'pickup'), squarely);
  const bodies = picks.filter((pick) => familyOf(pick.kind) !== 'herd' || isWaiting(hand, pick));
  return targetAt(bodies, squarely) ?? targetAt(ofFamily(picks, 'pickup'), aim);
}

/** What a tap here would be a tap on. A boss is mobbed, so it is marked through a banner or a slime that does not glow. */
export function tapTarget(hand: Hand, aim: Aim): PickEntry | undefined {
  const picks = hand.picks();
  const target = pressTarget(hand, aim, picks);
  if (!target || !['flag', 'slime'].includes(familyOf(target.kind))) return target;
  if (loadOf(hand) || chargedAbility(hand, target.id)) return target;
  const view = hand.game.view.peek();
  const bosses = picks.filter((pick) => isBossPick(view, pick) && distance(pick, aim) <= pick.radius * BOSS_CORE);
  return targetAt(bosses, aim) ?? target;
}

export function chargedAbility(hand: Hand, id: number): AbilityId | undefined {
  const { abilities } = hand.game.view.peek();
  return ABILITY_IDS.find((ability) => abilities[ability].caster === id);
}

/** A lot is fed as it was priced, cheapest first, and among equals to those nearest the slime that it was dropped on. */
function helping(hand: Hand, { to, lot }: Food, slime: PickEntry): Command {
  if (!lot) return { type: 'evolve', to, count: 1, ids: [slime.id] };
  const among = lot.ids ? withIds(hand.picks(), lot.ids) : ofFamily(hand.picks(), 'slime');
  const ids = idsOf(among.sort((a, b) => distance(a, slime) - distance(b, slime)));
  return { type: 'evolve', to, ...lot, ids };
}

async function feed(hand: Hand, food: Food, slime: PickEntry | undefined): Promise<void> {
  if (slime) await hand.game.send(helping(hand, food, slime));
  else tool.value = null;
}

/** The hand is emptied unless told to `keep`, or a missed pickup would send the same slimes off again. */
export async function putDown(hand: Hand, load: Load, aim: Aim, keep: boolean): Promise<void> {
  if (load.type === 'hero') return hand.reins.tell({ to: rounded(aim) });
  if (load.type === 'feed') return feed(hand, load, eaterAt(hand, load.to, aim));
  const selected = selection.peek();
  const armed = tool.peek();
  const command = load.type === 'stud' ? studOrder(hand, load.id, aim) : orderFor(hand, load, aim);
  if (command && !(await hand.game.send(command)).ok) return;
  if (keep) return;
  if (tool.peek() === armed && (armed === load || (laysRows(armed) && laysRows(load)))) tool.value = null;
  if ((load.type === 'slimes' || load.type === 'stud') && selection.peek() === selected) selection.value = [];
}

async function tapSlime(hand: Hand, slime: PickEntry, adding: boolean): Promise<void> {
  const selected = selection.peek();
  const ability = adding ? undefined : chargedAbility(hand, slime.id);
  // A charged slime with nothing to cast at is selected like any other.
  if (ability && (await hand.game.send({ type: 'cast', ability })).ok) return;
  if (selection.peek() !== selected) return;
  if (selected.includes(slime.id) && (adding || selected.length === 1)) {
    selection.value = selected.filter((id) => id !== slime.id);
  } else select(hand, [slime], adding);
}

/** A tap, or the keyboard's stand-in for one. `shift` adds to the selection, and keeps in hand what is put down. */
export async function tap(hand: Hand, aim: Aim, target: PickEntry | undefined, shift: boolean): Promise<void> {
  if (tapForHero(hand, aim, target)) return;
  const load = loadOf(hand);
  const family = target && familyOf(target.kind);
  if (target && family === 'pickup') await hand.game.send({ type: 'collect', ids: [target.id] });
  else if (target && family === 'slime' && load?.type === 'feed') await feed(hand, load, target);
  else if (load && (!target || load.type !== 'slimes' || dropOn(hand, load, aim)))
    await putDown(hand, load, aim, shift);
  else if (target && family === 'slime') await tapSlime(hand, target, shift);
  else if (target && family === 'herd') await tapHerd(hand, target);
  else if (target && family === 'enemy') await hand.game.send({ type: 'mark', id: target.id });
  else if (target && family === 'flag') tool.value = { type: 'flag', squad: squadOfBanner(target) };
  else if (target && roleOf(target) === 'obstacle') await hand.game.send({ type: 'mark', id: target.id });
  else if (!target && isOnCellarDoor(hand, aim)) openScreen('cellar');
  else
    selection.value = target && roleOf(target) !== 'sentry' && !selection.peek().includes(target.id) ? [target.id] : [];
}

/** Lets go of the topmost thing in hand, and says whether there was one. */
export function letGo(hand: Hand): boolean {
  if (hand.boxFrom) hand.boxFrom = null;
  else if (tool.peek()) tool.value = null;
  else if (selection.peek().length > 0) selection.value = [];
  else return false;
  return true;
}

export function pruneSelection(hand: Hand): void {
  const selected = selection.peek();
  if (selected.length === 0) return;
  const alive = idsOf(withIds(hand.picks(), selected));
  if (alive.length < selected.length) selection.value = alive;
}

/** Food stays in hand from one slime to the next, until no more can be fed. */
export function dropSpentTool(hand: Hand, before: View, now: View): void {
  const held = tool.peek();
  const canFeed = (view: View) => held?.type === 'feed' && view.offers.evolutions[held.to].refusal === null;
  const gone =
    (held?.type === 'relocate' && withIds(hand.picks(), [held.id]).length === 0) ||
    (held?.type === 'cast' && !now.abilities[held.ability].owned) ||
    (held?.type === 'flag' && held.squad >= now.army.banners.length);
  if (gone || (canFeed(before) && !canFeed(now))) tool.value = null;
}
