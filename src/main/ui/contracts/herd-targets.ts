import { familyOf, HERD_PICK_IDS } from '../../../content/entities.ts';
import { isHybrid } from '../../../content/genomes.ts';
import { apart } from '../../../content/geometry.ts';
import type { View } from '../../../protocol/view.ts';
import { tool } from '../../game.ts';
import { type ControlName, selectorOf } from '../control-names.ts';
import { DEALS } from '../deals/deals.ts';
import { game } from '../link.ts';
import { atPeace } from '../peace.ts';
import { visit } from '../pen-visit.ts';
import { screenIsOpen } from '../screens.ts';
import { atPlace, ofKind, onField, onPanel, type PointerTarget, press } from './aiming.ts';

const onControl = (name: ControlName, what: string) => onPanel(selectorOf(name), what);

/** At a break: the thing itself, unless something stands in front of it, or else the herd's button. */
function wayIn(view: View, what: string, pickId?: number): PointerTarget | null {
  if (screenIsOpen.peek() || !atPeace(view)) return null;
  const picks = game.picks();
  const pick = picks.find(({ id }) => id === pickId);
  const hidden = picks.some((one) => pick && one !== pick && familyOf(one.kind) !== 'herd' && apart(one, pick) < 30);
  return pick && !hidden && !tool.peek()
    ? { ...atPlace(pick), ...press(what) }
    : onControl('herd', 'to visit the herd');
}

/** Without a frame, which would single one out. */
function onCandidate(selector: string): PointerTarget | null {
  const target = onPanel(`${selector} .keep`, 'the one you like');
  return target && { ...target, frame: undefined };
}

const adopting = (view: View) =>
  onCandidate(selectorOf('herd:wild')) ??
  onControl('herd:gate', 'the wild slime') ??
  wayIn(view, 'the wild slimes', HERD_PICK_IDS.wildSlime);

function pairing({ herd }: View): PointerTarget | null {
  const [from, to] = herd.studs.slice(-2).map(({ id }) => onControl(`herd:stud${id}`, ''));
  return from && to && { x: from.x, y: from.y, to, says: 'Drag me onto a mate', gesture: 'drag' };
}

function leading(view: View): PointerTarget | null {
  const young = view.herd.studs.filter(({ generation }) => generation > 1);
  const stud = young.findLast(({ genome }) => isHybrid(genome)) ?? young[young.length - 1];
  if (!stud) return null;
  if (DEALS.lead(0, stud)(view).refusal) {
    return screenIsOpen.peek()
      ? onPanel('.pen [aria-label="Close"]', 'and gather essence')
      : (onField(ofKind('essence'), press('for essence to lead with')) ??
          (atPeace(view) ? onPanel(`.affordable${selectorOf('food')}`, 'for essence to lead with') : null));
  }
  const shown = visit.peek();
  const onItsCard = shown.at === 'paddock' && shown.studs.length === 1 && shown.studs[0] === stud.id;
  return (
    (onItsCard ? onControl('herd:lead', 'to lead') : onControl(`herd:stud${stud.id}`, `on ${stud.name}`)) ??
    wayIn(view, '')
  );
}

/** Each looks in the pen's close-up first, and then for the way there. */
export const HERD_TARGETS = {
  wild: adopting,
  pair: (view: View) =>
    view.herd.studs.length < 2
      ? adopting(view)
      : (onControl('herd:pair', 'to pair them') ?? pairing(view) ?? wayIn(view, '')),
  keep: (view: View) =>
    onCandidate(`${selectorOf('herd:baby')}:last-child`) ??
    onControl('herd:eggs', 'the eggs') ??
    wayIn(view, 'the eggs', HERD_PICK_IDS.nest + view.herd.nests.findIndex(({ clutch }) => clutch)),
  lead: leading,
};
