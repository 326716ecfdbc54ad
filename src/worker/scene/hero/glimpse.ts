import { HERO } from '../../../content/hero.ts';
import { terrainAt } from '../../../content/maps/cells.ts';
import { SPRITE } from '../../../content/sprites/index.ts';
import { BIOME_INDICES } from '../../../content/sprites/scenery.ts';
import { ticks } from '../../../content/time.ts';
import { LAYER, MOTION, SHAPE } from '../../../protocol/frame/index.ts';
import { arc, between, noise } from '../kit/curves.ts';
import type { Picture } from '../picture/picture.ts';

export const GLIMPSE = { fromWave: 7, everyTicks: ticks(28), ticks: ticks(6) };
/** How far it creeps in from the side of the field, and then leans out from its cover. */
const [CREEP, PEEK] = [60, 24];
const TRIES = 8;

const share = (value: number): number => Math.min(1, Math.max(0, value));
const creptAt = (age: number): number => share(1.9 * arc(age / GLIMPSE.ticks));
const peekAt = (age: number): number => share(5 * arc(age / GLIMPSE.ticks) - 3);

/** In the waves before it is freed, it now and then tiptoes out of the forest behind a sapling, and peeps round it. */
export function drawGlimpse({ world, writer, tick, spanTicks }: Picture): void {
  const { run, map, field } = world;
  const age = tick % GLIMPSE.everyTicks;
  const due = run.wave >= GLIMPSE.fromWave && run.wave < HERO.wave && age < GLIMPSE.ticks;
  if (!due || map.director.type !== 'waves') return;
  const { left, right, top, bottom } = field.bounds;
  for (let tried = 0; tried < TRIES; tried++) {
    const seed = tick - age + tried;
    const [side, y] = [noise(seed + TRIES) < 0.5 ? 1 : -1, between(top, bottom, 0.4 + 0.3 * noise(seed))];
    const treeAt = (when: number) => (side > 0 ? left : right) + side * CREEP * creptAt(when);
    const heroAt = (when: number) => treeAt(when) + side * PEEK * peekAt(when);
    if (terrainAt(field.cells, heroAt(GLIMPSE.ticks / 2), y).footing === 0) continue;
    const [alpha, motion] = [share(3 * creptAt(age)), creptAt(age) < 1 ? MOTION.hop : MOTION.jelly];
    writer
      .shape(LAYER.under, SHAPE.shadow, heroAt(age), y, 16, 6)
      .from(heroAt(age - spanTicks), y)
      .alpha(alpha);
    writer
      .sprite(LAYER.bodies, SPRITE.hero, heroAt(age), y)
      .from(heroAt(age - spanTicks), y)
      .size(0.8)
      .angle(side * 0.25 * peekAt(age))
      .mirror(side < 0)
      .alpha(alpha)
      .motion(motion);
    writer.part(age % 50 > 45 ? SPRITE['hero.blink'] : SPRITE['hero.face']);
    writer
      .sprite(LAYER.bodies, SPRITE[`broadTree.${BIOME_INDICES[run.biome]}`], treeAt(age), y + 6)
      .from(treeAt(age - spanTicks), y + 6)
      .size(0.6)
      .alpha(alpha)
      .motion(motion);
    return;
  }
}
