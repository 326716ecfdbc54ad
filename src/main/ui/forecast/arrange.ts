// Stands each signpost as near its gate as it can be without covering anything that matters.

import { type Area, grown, middleOf, nearestIn, type Point, within } from '../../../content/geometry.ts';
import { game } from '../link.ts';
import { barredIn, shunnedIn } from '../signs/landmarks.ts';
import { boxAt, isFree, spotFor } from '../signs/placement.ts';

const MARGIN = 4;
/** A gate this far out of view still gets its signpost. */
const REACH = 40;

/** The view for which each was placed. It stays put while it can, so that nothing wanders under the pointer. */
const placedFor = new WeakMap<Element, string>();

function tether(line: Element, box: Area | null, gate: Point, host: Area): void {
  const ends = box ? [nearestIn(grown(box, -2 * MARGIN), gate), gate] : [];
  const points = ends.map(({ x, y }) => `${Math.round(x - host.left)},${Math.round(y - host.top)}`).join(' ');
  if (line.getAttribute('points') !== points) line.setAttribute('points', points);
}

/** `host` covers the field, and holds a signpost and a line for each of `gates`. One with no free place is not shown. */
export function arrange(host: HTMLElement, gates: readonly Point[]): void {
  const view = game.view.peek();
  const frame = host.getBoundingClientRect();
  if (frame.width === 0 || gates.length === 0) return;
  const words = [...document.querySelectorAll('.lane-sign b')].map((one) => one.getBoundingClientRect());
  const around = { room: grown(frame, -MARGIN), barred: [...barredIn(view), ...words] };
  const lines = host.querySelectorAll('polyline');
  for (const [at, signpost] of [...host.querySelectorAll<HTMLElement>('.signpost')].entries()) {
    const gate = game.toScreen(gates[at]);
    const size = { width: signpost.offsetWidth, height: signpost.offsetHeight };
    const framing = [gate.x, gate.y, frame.width, frame.height].map(Math.round).join();
    const inView = size.width > 0 && within(grown(frame, REACH), gate.x, gate.y);
    let box = boxAt(middleOf(signpost.getBoundingClientRect()), size);
    if (inView && (placedFor.get(signpost) !== framing || !isFree(box, around))) {
      box = boxAt(spotFor(size, gate, around, shunnedIn(view)), size);
      placedFor.set(signpost, framing);
      signpost.style.translate = `${Math.round(box.left - frame.left)}px ${Math.round(box.top - frame.top)}px`;
    }
    const shown = inView && isFree(box, around);
    signpost.style.visibility = shown ? '' : 'hidden';
    if (shown) around.barred.push(grown(box, MARGIN));
    tether(lines[at], shown ? box : null, gate, frame);
  }
}
