import type { LessonId } from '../../../content/contracts.ts';
import { familyOf } from '../../../content/entities.ts';
import { apart, type Point } from '../../../content/geometry.ts';
import { fieldAt } from '../../../content/maps/catalogue/index.ts';
import { structurePrice } from '../../../content/structures.ts';
import type { View } from '../../../protocol/view.ts';
import { selection, tool } from '../../game.ts';
import { unguardedLanes } from '../../lanes.ts';
import { type ControlName, selectorOf } from '../control-names.ts';
import { atPeace } from '../peace.ts';
import type { TabId } from '../screens.ts';
import { atPlace, ofKind, onField, onPanel, type PointerTarget, press, toPlace } from './aiming.ts';
import { HERD_TARGETS } from './herd-targets.ts';

/** Open ground beside the middle path, where a first Rancher is of some use. */
const GOOD_POST = { x: 340, y: 195 };
/** How far the hero is first led. */
const STROLL = 150;
/** An enemy above this is still among the trees. */
const IN_THE_OPEN_Y = 95;

/** The card if it is in sight, or else the tab that holds it. */
const onCard = (tab: TabId, card: ControlName, what: string): PointerTarget | null =>
  onPanel(`.panel .card.affordable${selectorOf(card)}`, what) ??
  onPanel(`${selectorOf(`tab:${tab}`)}[aria-selected="false"]`, 'this tab');

const shopping = (view: View, ...offers: { refusal: unknown }[]): boolean =>
  atPeace(view) && offers.some(({ refusal }) => refusal === null);

/** Null while there is nothing to point at. Those that need the panel keep quiet during a fight. */
export const POINTER_TARGETS: Record<LessonId, (view: View) => PointerTarget | null | false> = {
  ...HERD_TARGETS,
  hero({ hero, site }) {
    const to = hero && toPlace({ x: hero.x + (hero.x > fieldAt(site).house.x ? -STROLL : STROLL), y: hero.y });
    return to && onField(ofKind('hero'), { says: 'Drag me, and I run', gesture: 'drag', ...to });
  },
  banner(view) {
    const [lane] = [...unguardedLanes(view), ...view.wave.watch.toReversed()];
    if (!lane) return null;
    if (tool.peek()?.type === 'flag') return { ...atPlace(lane.stand), ...press('to plant it') };
    const spare = onPanel(selectorOf('spareBanner'), '');
    if (spare?.says !== press('').says) return spare;
    return { x: spare.x, y: spare.y, ...toPlace(lane.stand), says: 'Drag me to the ring', gesture: 'drag' };
  },
  outpost(view) {
    if (!atPeace(view) || view.purse.tokens < structurePrice('mill', 1).amount) return null;
    const ruins = view.structures.filter(({ level }) => level === 0);
    if (ruins.some(({ id }) => selection.peek().includes(id))) return onPanel(selectorOf('upgrade'), 'to restore it');
    const held = ruins.find(({ kind }) => view.wave.watch.some((lane) => lane.guarded && lane.outpost === kind));
    return onField(({ id }) => id === (held ?? ruins[0])?.id, press('this ruin'));
  },
  tower(view) {
    if (tool.peek()?.type !== 'build')
      return shopping(view, view.offers.structures.arrowTower) && onCard('shop', 'structure:arrowTower', 'for a tower');
    const away = (pad: Point) => Math.min(...view.wave.watch.map(({ stand }) => apart(stand, pad)));
    const [pad] = fieldAt(view.site).pads.toSorted((a, b) => away(a) - away(b));
    return pad ? { ...atPlace(pad), ...press('this pad') } : null;
  },
  baby: () =>
    onField(ofKind('baby', 'goldenBaby'), press('the baby!')) ??
    onField(ofKind('breeder'), { says: 'A baby is on its way…', gesture: 'wait' }),
  buy: ({ offers }) => offers.recruits.rancher.refusal === null && onCard('shop', 'slime:rancher', 'to buy'),
  drag: () =>
    onField(ofKind('rancher', 'warrior'), {
      says: 'Drag me to the ring',
      gesture: 'drag',
      ...toPlace(GOOD_POST),
    }),
  mark: (view) =>
    onField((pick) => familyOf(pick.kind) === 'enemy' && pick.y > IN_THE_OPEN_Y, press('to mark it')) ??
    (view.wave.phase === 'break' && view.wave.number === 1 && onPanel(selectorOf('callWave'), 'when you are ready')),
  collect: () => onField(ofKind('essence'), press('the essence!')),
  skill: (view) => shopping(view, ...Object.values(view.offers.skills)) && onCard('skills', 'skill', 'to learn one'),
  pen: (view) => shopping(view, view.offers.pen) && onCard('upgrades', 'pen', 'for more room'),
  evolve(view) {
    if (tool.peek()?.type !== 'feed') {
      return shopping(view, view.offers.evolutions.veteran) && onCard('shop', 'slime:veteran', 'for the food');
    }
    return onField(ofKind(view.army.kinds.warrior.count > 0 ? 'warrior' : 'rancher'), press('to feed it'));
  },
  train: (view) => shopping(view, view.offers.training.damage) && onCard('upgrades', 'training:damage', 'to train'),
  cast: (view) => view.wave.phase === 'fight' && onPanel(`${selectorOf('ability')}.ready`, 'when they are close'),
};
