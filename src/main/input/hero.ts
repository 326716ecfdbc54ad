import { familyOf, HERO_PICK_ID } from '../../content/entities.ts';
import { HERO } from '../../content/hero.ts';
import type { PickEntry } from '../../protocol/frame/index.ts';
import { selection, tool } from '../game.ts';
import type { Rect } from '../stage/types.ts';
import { type Aim, type Hand, pointerAim, rounded } from './hand.ts';
import { say } from './narration.ts';
import { isHero } from './reins.ts';

/** The camera keeps it out of this share of the view at each side, and makes up most of the gap in this time. */
const FOLLOW = { margin: 0.33, ms: 110 };
/** Under reduced motion it cuts to the hero instead, once it is within this share of a side. */
const CUT_MARGIN = 0.12;

export const heroIsInHand = (): boolean => tool.peek() === null && selection.peek().includes(HERO_PICK_ID);

/** It stays in hand from one order to the next, until something else is picked. */
export function toggleHero({ game, reins }: Hand): void {
  if (!game.view.peek().hero) {
    say('No hero has come yet.');
    return;
  }
  const held = heroIsInHand();
  tool.value = null;
  selection.value = held ? [] : [HERO_PICK_ID];
  if (held) return;
  reins.tell({});
  say(`${HERO.name} is listening. Pick a place, or an enemy.`);
}

/** Says whether the tap was the hero's business: on it, or while it is in hand on the ground or an enemy. */
export function tapForHero(hand: Hand, aim: Aim, target: PickEntry | undefined): boolean {
  if (isHero(target)) toggleHero(hand);
  else if (!heroIsInHand()) return false;
  else if (!target) hand.reins.tell({ to: rounded(aim) });
  else if (familyOf(target.kind) === 'enemy') hand.reins.tell({ after: target.id });
  else return false;
  return true;
}

const outside = (at: number, start: number, length: number, margin: number): number =>
  Math.max(0, start + length * margin - at) - Math.max(0, at - (start + length * (1 - margin)));

/** Says whether it has still to pan, or may soon. */
function keepInView({ camera, reins, picks }: Hand, visible: Rect, frameMs: number, cuts: boolean): boolean {
  const pick = reins.isLed() && camera.zoom() > 1 ? picks().find(isHero) : undefined;
  if (!pick) return false;
  const at = camera.toClient(pick.x, pick.y);
  const share = 1 - Math.exp(-frameMs / FOLLOW.ms);
  const shift = (place: number, start: number, length: number): number => {
    if (!cuts) return outside(place, start, length, FOLLOW.margin) * share;
    return outside(place, start, length, CUT_MARGIN) && start + length / 2 - place;
  };
  camera.panBy(shift(at.x, visible.x, visible.width), shift(at.y, visible.y, visible.height));
  return true;
}

/** Once a frame. A finger that keeps still is over new ground when the camera moves. Says whether to go on calling. */
export function leadHero(hand: Hand, visible: Rect, frameMs: number, cuts = false): boolean {
  const { reins, pointer, dragged, game } = hand;
  const { hero } = game.view.peek();
  const held = dragged?.type === 'hero' || reins.holdsKeys();
  if (!held && (!hero || reins.isDone(hero.running) || dragged || hand.boxFrom)) reins.letCameraGo();
  const pans = keepInView(hand, visible, frameMs, cuts);
  if (dragged?.type === 'hero' && pointer) reins.pull(rounded(pointerAim(hand, pointer)));
  reins.renewKeys();
  return held || pans;
}
