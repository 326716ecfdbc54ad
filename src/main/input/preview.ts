import { BANNER_INDICES } from '../../content/drawn-kinds.ts';
import { familyOf } from '../../content/entities.ts';
import type { Point } from '../../content/geometry.ts';
import { clamp } from '../../content/growth.ts';
import { bodyScale, SLIMES, type SlimeKind } from '../../content/slimes.ts';
import { SPRITE } from '../../content/sprites/index.ts';
import { type BuildableKind, STRUCTURES } from '../../content/structures.ts';
import type { Focus } from '../../protocol/engine.ts';
import type { PickEntry } from '../../protocol/frame/index.ts';
import { selection } from '../game.ts';
import type { Overlay } from '../stage/types.ts';
import { castPreview } from './cast-preview.ts';
import { dropOn, type Placeable, placeFor } from './drops.ts';
import { type Ground, judgeGround, rangeAt } from './ground.ts';
import { type Aim, aimOf, type Hand, rounded } from './hand.ts';
import { type Food, foodPrice, loadOf, tapTarget } from './orders.ts';
import { type Building, laysRows, rowOf } from './rows.ts';
import { boxBetween, boxedSlimes, idsOf, slimeKindOf, withIds } from './targets.ts';

const MAX_GHOSTS = 40;
const GHOST_SPACING = 16;
/** The ground is seen at a slant, so a huddle is wider than it is deep. */
const SLANT = 0.55;
const GROUND_MARGIN = 12;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
/** The ground's colour must show around a fingertip. */
const FINGERTIP_PIXELS = 30;

/** All that the page shows of what the hand is about to do. */
export interface Preview {
  overlay: Overlay;
  hint: Ground | null;
  /** What a tap would be a tap on. */
  target: PickEntry | undefined;
  planned?: Focus['planned'];
}

function huddle(kinds: SlimeKind[], at: Point, size: number, held: boolean) {
  return kinds
    .slice(0, MAX_GHOSTS)
    .map((kind, index) => {
      const [angle, out] = [index * GOLDEN_ANGLE, GHOST_SPACING * size * Math.sqrt(index)];
      const sprites = [SPRITE[kind], SPRITE[`${kind}.happy`]];
      return { x: at.x + out * Math.cos(angle), y: at.y + out * Math.sin(angle) * SLANT, sprites, size, held };
    })
    .sort((a, b) => a.y - b.y);
}

function rowPreview(hand: Hand, load: Building, to: Point): Omit<Preview, 'target'> | null {
  const { plots, deal, cut } = rowOf(hand, load, to);
  if (plots.length === 0) return null;
  const { count, amount, currency } = deal;
  const limit = cut ? ', and no more can be bought' : '';
  return {
    overlay: { ghosts: plots.map((plot) => ({ ...plot, sprites: [ghostOf(load.kind)] })).sort((a, b) => a.y - b.y) },
    hint: { ok: true, text: `${STRUCTURES[load.kind].name} ×${count}: ${amount} ${currency}${limit}` },
    planned: { plots, lifted: 0 },
  };
}

const ghostOf = (kind: BuildableKind): number => SPRITE[`${kind}.1`];

function placement(hand: Hand, load: Exclude<Placeable, { type: 'cast' }>, aim: Aim): Omit<Preview, 'target'> {
  const view = hand.game.view.peek();
  const at = placeFor(hand, load, aim);
  const row = laysRows(load) && rowPreview(hand, load, at);
  if (row) return row;
  const dropped = dropOn(hand, load, aim);
  const size = bodyScale(view.army.count, view.site);
  const moved = load.type === 'slimes' ? withIds(hand.picks(), load.ids) : [];
  const kinds =
    load.type === 'recruit'
      ? Array<SlimeKind>(load.lot?.count ?? 1).fill(load.kind)
      : moved.flatMap((pick) => slimeKindOf(pick) ?? []);
  const hint = dropped ? { ok: true, text: dropped.text } : judgeGround(hand, load, kinds, at);

  const spread = GHOST_SPACING * size * Math.sqrt(clamp(kinds.length, 1, MAX_GHOSTS));
  const least = hand.pointer?.finger ? FINGERTIP_PIXELS / hand.camera.scale() : 0;
  const overlay: Overlay = {
    ground: { ...at, radius: Math.max(spread + GROUND_MARGIN, least), allowed: hint.ok },
  };

  if (load.type === 'flag') {
    overlay.ghosts = [{ ...at, sprites: [SPRITE[`banner.${BANNER_INDICES[load.squad]}`]] }];
  } else if (load.type === 'build' || load.type === 'relocate') {
    const { reach, role } = STRUCTURES[load.kind];
    overlay.ghosts = [{ ...at, sprites: [ghostOf(load.kind)] }];
    if (reach > 0) overlay.ranges = [{ ...at, radius: reach }];
    if (load.type === 'relocate' && role === 'barrier' && hint.ok)
      return { overlay, hint, planned: { plots: [at], lifted: load.id } };
  } else {
    if (hand.dragged || load.type === 'recruit') overlay.ghosts = huddle(kinds, at, size, hand.dragged !== null);
    if (moved.length === 1) overlay.tether = { from: moved[0], to: at };
    if (hint.ok && kinds.length === 1 && kinds[0] !== 'breeder') {
      overlay.ranges = [{ ...at, radius: rangeAt(view, kinds[0], at) }];
    }
  }
  return { overlay, hint };
}

function feedingHint(hand: Hand, { to: food, lot }: Food, target: PickEntry | undefined): Ground | null {
  const kind = target && slimeKindOf(target);
  if (!kind) return null;
  if (lot) return { ok: true, text: `${SLIMES[food].name} ×${lot.count}: ${lot.price} essence` };
  const price = foodPrice(food, target);
  if (price === undefined) return { ok: false, text: `${SLIMES[kind].name} slimes cannot eat this.` };
  const ok = hand.game.view.peek().purse.essence >= price;
  return { ok, text: `${SLIMES[kind].name} to ${SLIMES[food].name}: ${ok ? '' : 'needs '}${price} essence` };
}

export function previewOf(hand: Hand): Preview {
  const aim = aimOf(hand);
  const selected = selection.peek();
  const overlay: Overlay = { selected: new Set(selected), ...(hand.cursor && { cursor: hand.cursor }) };

  if (aim && hand.boxFrom) {
    const box = boxBetween(hand.boxFrom, aim);
    const boxed = new Set([...selected, ...idsOf(boxedSlimes(hand.picks(), box))]);
    return { overlay: { ...overlay, box, selected: boxed }, hint: null, target: undefined };
  }

  const load = loadOf(hand);
  const carrying = hand.dragged !== null && hand.dragged.type !== 'feed';
  const target = carrying ? undefined : currentTarget(hand);
  if (target && familyOf(target.kind) !== 'pickup') overlay.hovered = target.id;
  if (load?.type === 'feed') return { overlay, hint: feedingHint(hand, load, target), target };
  if (
    !aim ||
    !load ||
    load.type === 'stud' ||
    load.type === 'hero' ||
    (target && load.type === 'slimes' && !dropOn(hand, load, aim))
  )
    return { overlay, hint: null, target };
  const placed = load.type === 'cast' ? castPreview(hand, load.ability, rounded(aim)) : placement(hand, load, aim);
  return { ...placed, overlay: { ...overlay, ...placed.overlay }, target };
}

/** The pinned entity, or else whatever the pointer or the cursor is on. */
export function currentTarget(hand: Hand): PickEntry | undefined {
  const aim = aimOf(hand);
  const pinned = hand.pinned === 0 ? undefined : hand.picks().find(({ id }) => id === hand.pinned);
  return pinned ?? (aim ? tapTarget(hand, aim) : undefined);
}
