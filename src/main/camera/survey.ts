// What is worth a look on the field. Everything here is in field units.

import { ENTITY, ENTITY_KINDS, familyOf, HERD_PICK_IDS } from '../../content/entities.ts';
import { type Area, grown, middleOf, nearestIn, type Point } from '../../content/geometry.ts';
import type { IconName } from '../../content/icons.ts';
import { BANKS, CROSSINGS } from '../../content/maps/catalogue/floodplain.ts';
import { fieldAt } from '../../content/maps/catalogue/index.ts';
import { beyondPortal, type Field } from '../../content/maps/field.ts';
import { areaAround } from '../../content/maps/shapes.ts';
import type { PickEntry } from '../../protocol/frame/index.ts';
import type { View } from '../../protocol/view.ts';
import { enemyIcon } from '../enemy-icon.ts';
import { battleSights } from './battle.ts';
import { around, type Sight } from './sight.ts';

const WEIGHTS = { lessonAtPeace: 40, lessonInFight: 14, drop: 7, pen: 4 };
const RIM = 15;
/** How far the Horde's view reaches beyond each bank, and beyond the middle of the outer bridges, in the map's own units. */
const RIVER_VIEW = { homeBank: 65, farBank: 130, banner: 80, bridge: 45 };

function pickupSight(pick: PickEntry): Sight {
  const icon = `pickup-${ENTITY_KINDS[pick.kind]}` as IconName;
  const marker = { icon, name: 'something to pick up', count: 1 };
  return { kind: 'pickup', area: around([pick], 0), weight: WEIGHTS.drop, onlyKeeps: true, marker };
}

function herdSights({ herd }: View, picks: readonly PickEntry[]): Sight[] {
  const waiting = (pick: PickEntry | undefined, icon: IconName, name: string): Sight[] =>
    pick ? [{ kind: 'herd', area: around([pick], 0), weight: 0, marker: { icon, name } }] : [];
  const laid = herd.nests.findIndex(({ clutch }) => clutch);
  const eggs = laid < 0 ? undefined : picks.find(({ id }) => id === HERD_PICK_IDS.nest + laid);
  const wild = picks.find(({ kind }) => kind === ENTITY.wildSlime);
  return [...waiting(eggs, 'ui-egg', 'the eggs'), ...waiting(wild, 'ui-pen', 'the wild slime')];
}

/** Where each lane of the coming wave is to be held, or on the meadow where it enters. */
function laneSights({ site, wave, forecast }: View): Sight[] {
  const field = fieldAt(site);
  return wave.lanes.flatMap((lane): Sight[] => {
    const watched = wave.watch.find((one) => one.lane === lane);
    const path = field.lanes[lane]?.path;
    if (!path) return [];
    const coming = forecast[0]?.lanes.find((one) => one.lane === lane);
    const leader = (coming?.roster ?? wave.roster)[0]?.kind ?? 'spider';
    const unguarded = watched?.guarded === false;
    const icon = coming?.question ? (`trait-${coming.question.trait}` as const) : enemyIcon(leader);
    const name = `the ${unguarded ? 'unguarded ' : ''}${field.lanes[lane].name} path`;
    const place = watched?.stand ?? beyondPortal(field, path)[0];
    return [{ kind: 'lane', area: around([place], 0), weight: 0, marker: { icon, name } }];
  });
}

/** The Horde is watched at the river: the ford, the squads at each bridge, and the tide that is heaped on the far bank. */
function riverOf({ scale }: Field): Area[] {
  const at = (x: number, y: number) => around([{ x: x * scale, y: y * scale }], RIM);
  const [north, ford, south] = CROSSINGS;
  const [near, far] = [BANKS.home + RIVER_VIEW.homeBank, BANKS.far - RIVER_VIEW.farBank];
  const bridges = [at(near, north.y - RIVER_VIEW.banner), at(near, south.y + RIVER_VIEW.bridge)];
  return [at(BANKS.home, ford.y), ...bridges, at(far, ford.y)];
}

/** A lane begins beyond the map's edge, where the camera cannot go. */
function broughtInto(bounds: Area, area: Area): Area {
  const from = middleOf(area);
  const to = nearestIn(bounds, from);
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  return { left: area.left + dx, top: area.top + dy, right: area.right + dx, bottom: area.bottom + dy };
}

/** `lesson` holds the places that a lesson points at. */
export function sightsOf(view: View, picks: readonly PickEntry[], lesson: readonly Point[]): Sight[] {
  const field = fieldAt(view.site);
  const peace = view.wave.phase !== 'fight';
  const pen = field.pens[view.penLevel];
  const breeders = picks.filter(({ kind }) => kind === ENTITY.breeder);
  const nursery = around([middleOf(breeders.length > 0 ? areaAround(breeders) : pen)], 50);
  const house = grown(field.plot, 15);
  const home = view.horde ? riverOf(field) : [house, nursery, around([field.yard], 30), pen];
  const sights: Sight[] = [
    ...battleSights(view, picks, home),
    ...picks.filter(({ kind }) => familyOf(kind) === 'pickup').map(pickupSight),
    ...herdSights(view, picks),
    ...(peace ? laneSights(view) : []),
    { kind: 'pen', area: view.horde ? home[0] : nursery, weight: WEIGHTS.pen, with: home },
  ];
  if (lesson.length > 0) {
    sights.push({
      kind: 'lesson',
      area: around(lesson, 20),
      weight: peace ? WEIGHTS.lessonAtPeace : WEIGHTS.lessonInFight,
      with: home,
      marker: { icon: 'ui-hand', name: 'the lesson' },
    });
  }
  return sights.map((sight) => ({ ...sight, area: broughtInto(grown(field.bounds, -RIM), sight.area) }));
}
