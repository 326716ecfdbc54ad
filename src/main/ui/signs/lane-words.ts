import { apart, grown, nearestIn } from '../../../content/geometry.ts';
import { game } from '../link.ts';
import { mattersIn } from './landmarks.ts';
import { boxAt, isFree, spotFor } from './placement.ts';

/** In CSS pixels. */
const RING = { width: 40, height: 28 };
const MARGIN = 2;
/** Words farther than this from their ring would seem to name another place. */
const REACH = 48;

/** Stands each lane sign's words by its ring, below it if they can. Those with no free place are not shown. */
export function placeLaneWords(host: HTMLElement, afresh: boolean): void {
  const signs = [...host.querySelectorAll<HTMLElement>('.lane-sign > b')].map((words) => ({
    words,
    ring: (words.parentElement ?? host).getBoundingClientRect(),
  }));
  const cries = [...document.querySelectorAll('.pedlar-call .speech')].map((cry) => cry.getBoundingClientRect());
  const barred = [...mattersIn(game.view.peek()), ...cries, ...signs.map(({ ring }) => boxAt(ring, RING))];
  const around = { room: grown(host.getBoundingClientRect(), -MARGIN), barred };
  for (const { words, ring } of signs) {
    if (afresh || words.style.visibility || !isFree(words.getBoundingClientRect(), around)) {
      const size = { width: words.offsetWidth, height: words.offsetHeight };
      const below = { x: ring.x, y: ring.y + (RING.height + size.height) / 2 + MARGIN };
      const box = boxAt(spotFor(size, below, around, []), size);
      words.style.translate = `${box.left - ring.x}px ${box.top - ring.y}px`;
      words.style.visibility = isFree(box, around) && apart(nearestIn(box, ring), ring) <= REACH ? '' : 'hidden';
    }
    if (!words.style.visibility) barred.push(words.getBoundingClientRect());
  }
}
