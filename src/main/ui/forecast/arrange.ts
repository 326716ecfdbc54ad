// Moves the cards and the signposts that lie over the field off its gates, its house, a boss and one another.

import { type Area, grown, middleOf, nearestIn, type Point } from '../../../content/geometry.ts';
import { zoomed } from '../../game.ts';
import { game } from '../link.ts';
import { dropOfBossBar } from './boss-bar-place.ts';
import { apronsIn, barredIn, bossesIn, shunnedIn } from './landmarks.ts';
import { boxAt, isFree, type Surroundings, spotFor } from './placement.ts';

/** The cards stay where the layout has them unless they are in the way. Of the docks only a boss's bar moves. */
const CARDS = '.over-left, .coming';
/** These do the same once there are signposts. Until then the screen keeps as still as it can. */
const CHIPS = '.chips';
const DOCKS = '.abilities, .orders > *, .boss, .selection';
/** Signposts keep clear of these as well. */
const NOTES = '.contract, .tray > *, .coming, .chip, .prompt, .toast, .story, .lane-sign b';
const MARGIN = 4;

/** Where each thing was put, and for what. It stays there while it can, so that nothing wanders under the pointer. */
const settled = new WeakMap<Element, { purpose: string; shift: Point }>();

const shown = (selector: string): HTMLElement[] =>
  [...document.querySelectorAll<HTMLElement>(`.game :is(${selector})`)].filter(({ offsetWidth }) => offsetWidth > 0);
const boxesOf = (selector: string): Area[] => shown(selector).map((one) => grown(one.getBoundingClientRect(), MARGIN));

/** Shifts an element from where the layout has it, and gives the box that it then takes. */
function settle(element: HTMLElement, purpose: string, around: Surroundings, wanted?: Point): Area {
  const size = { width: element.offsetWidth, height: element.offsetHeight };
  const known = settled.get(element);
  const middle = middleOf(element.getBoundingClientRect());
  const home = { x: middle.x - (known?.shift.x ?? 0), y: middle.y - (known?.shift.y ?? 0) };
  if (known?.purpose === purpose && isFree(boxAt(middle, size), around)) return boxAt(middle, size);
  const view = game.view.peek();
  // Chips that cannot stay at the forest's edge go to the foot of the field, and not into the fight between.
  const refuge = element.matches(CHIPS) ? { x: home.x, y: around.room.bottom } : home;
  const search = () => spotFor(size, wanted ?? refuge, around, [...shunnedIn(view), ...(wanted ? [] : apronsIn(view))]);
  const spot = !wanted && isFree(boxAt(home, size), around) ? home : search();
  const shift = { x: Math.round(spot.x - home.x), y: Math.round(spot.y - home.y) };
  settled.set(element, { purpose, shift });
  element.style.translate = `${shift.x}px ${shift.y}px`;
  return boxAt(spot, size);
}

function moveBossBar(bar: HTMLElement, room: Area): void {
  const before = settled.get(bar)?.shift.y ?? 0;
  const { left, right, top, bottom } = bar.getBoundingClientRect();
  const home = { left, right, top: top - before, bottom: bottom - before };
  const docks = boxesOf('.abilities, .orders > *, .selection');
  const y = dropOfBossBar(home, before, room.bottom, docks, bossesIn(game.view.peek()));
  settled.set(bar, { purpose: '', shift: { x: 0, y } });
  bar.style.translate = `0 ${y}px`;
}

function tether(line: Element | null, box: Area, gate: Point, host: Area): void {
  const from = nearestIn(grown(box, -2 * MARGIN), gate);
  const points = [from, gate].map(({ x, y }) => `${Math.round(x - host.left)},${Math.round(y - host.top)}`).join(' ');
  if (line?.getAttribute('points') !== points) line?.setAttribute('points', points);
}

/** `host` covers the field, and holds a signpost and a line for each of `gates`. */
export function arrange(host: HTMLElement, gates: readonly Point[]): void {
  const view = game.view.peek();
  const frame = host.getBoundingClientRect();
  if (frame.width === 0) return;
  const room = grown(frame, -MARGIN);
  const barred = barredIn(view);
  if (view.boss && view.site.stage > 0) for (const bar of shown('.boss')) moveBossBar(bar, room);
  const { x, y, width } = game.camera.fieldRect();
  const framing = [x, y, width, frame.width, frame.height].map(Math.round).join();
  // In a close-up the player moves the ground, and cards that fled from it would only distract.
  const cards = zoomed.peek() ? [] : [...shown(CARDS), ...(gates.length > 0 ? shown(CHIPS) : [])];
  const fixed = [...barred, ...boxesOf(`${DOCKS}, .prompt`)];
  for (const card of cards) {
    fixed.push(
      settle(card, `${framing} ${view.site.map} ${view.wave.number}`, { room: grown(room, 1), barred: fixed }),
    );
  }
  const taken = [...barred, ...boxesOf(`${DOCKS}, ${NOTES}`)];
  const lines = host.querySelectorAll('polyline');
  for (const [at, signpost] of [...host.querySelectorAll<HTMLElement>('.signpost')].entries()) {
    const gate = game.toScreen(gates[at]);
    const purpose = `${framing} ${view.wave.number} ${view.wave.phase === 'fight'}`;
    const box = settle(signpost, purpose, { room, barred: taken }, gate);
    taken.push(grown(box, MARGIN));
    tether(lines[at], box, gate, frame);
  }
}
