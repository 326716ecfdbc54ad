import { HERD_PICK_IDS } from '../../../content/entities.ts';
import type { Point } from '../../../content/geometry.ts';
import { HABITS } from '../../../content/herd.ts';
import { fieldAt } from '../../../content/maps/catalogue/index.ts';
import type { HerdView } from '../../../protocol/herd.ts';
import { standingSquads } from '../../banners.ts';
import { hovered, selection } from '../../game.ts';
import { namesOf, studOfPick, studTitle } from '../../studs.ts';
import { percentOf } from '../format.ts';
import { anchorAt, Bubble } from '../kit/bubble.tsx';
import { Chevron, Tip } from '../kit/index.ts';
import { game, useView } from '../link.ts';
import { carriedStud, PADDOCK, visitPen } from '../pen-visit.ts';
import { screenIsOpen } from '../screens.ts';
import { useWatched } from '../use-watched.ts';
import { Carried } from './carried.tsx';
import { breedAwaited } from './leading.tsx';

function tipOf(herd: HerdView, id: number): { title: string; text: string } | null {
  const stud = studOfPick(herd, id);
  if (stud) return { title: studTitle(stud), text: `${HABITS[stud.habit]}. Drag it to a mate, or to a squad.` };
  if (id === HERD_PICK_IDS.wildSlime) return { title: 'At the gate', text: 'A wild slime would like to stay.' };
  const nest = herd.nests[id - HERD_PICK_IDS.nest];
  if (!nest) return null;
  if (nest.clutch) return { title: 'Eggs!', text: 'They are ready to hatch.' };
  if (nest.pair.length === 0) return { title: 'An empty nest', text: 'Drag one stud onto another to pair them.' };
  return { title: namesOf(herd, nest.pair), text: `Their nest is ${percentOf(nest.warmth)}% warm.` };
}

function HerdTip() {
  const entity = hovered.value;
  const tip = useView(({ herd }) => entity && tipOf(herd, entity.id));
  if (!entity || !tip || selection.value.includes(entity.id)) return null;
  return (
    <Bubble class="tooltip" anchor={anchorAt(entity.x, entity.y, 8)}>
      <Tip {...tip} />
    </Bubble>
  );
}

/** A place on the field, within the field's own box. */
function usePlace(find: () => Point | undefined) {
  return useWatched(() => {
    const [place, host] = [find(), document.querySelector('.game > .field')?.getBoundingClientRect()];
    const at = place && game.toScreen(place);
    return at && host && { left: `${Math.round(at.x - host.left)}px`, top: `${Math.round(at.y - host.top)}px` };
  });
}

/** Over a stud that has been tapped: its name, and the way to its card. */
function NameTag({ pickId }: { pickId: number }) {
  const stud = useView(({ herd }) => studOfPick(herd, pickId));
  const place = usePlace(() => {
    const pick = game.picks().find(({ id }) => id === pickId);
    return pick && { x: pick.x, y: pick.y - 2 * pick.radius };
  });
  if (!stud || !place) return null;
  function open(): void {
    selection.value = [];
    visitPen({ ...PADDOCK, studs: [pickId - HERD_PICK_IDS.stud] });
  }
  return (
    <button type="button" class="speech stud-call" style={place} aria-haspopup="dialog" onClick={open}>
      <b>{studTitle(stud)}</b>
      <Chevron to="right" />
    </button>
  );
}

function Awaited({ squad, breed }: { squad: number; breed: string }) {
  const place = usePlace(() => {
    const { army, site } = game.view.peek();
    return army.banners[squad]?.at ?? fieldAt(site).yard;
  });
  return place ? (
    <b class="tag gold awaited-sign" style={place}>
      {breed} at the break
    </b>
  ) : null;
}

/** What the herd says over the field. */
export function HerdSigns() {
  const [chosen] = selection.value;
  const isStud = useView(({ herd }) => studOfPick(herd, chosen) !== undefined);
  const awaited = useView((view) =>
    standingSquads(view.army).map((squad) => ({ squad, breed: breedAwaited(view, squad) })),
  );
  const idle = !screenIsOpen.value && !carriedStud.value;
  return (
    <>
      <div class="on-field">
        {awaited.map(({ squad, breed }) => breed && <Awaited key={squad} squad={squad} breed={breed} />)}
        {idle && isStud && <NameTag key={chosen} pickId={chosen} />}
      </div>
      {idle && <HerdTip />}
      <Carried />
    </>
  );
}
