import { grown, within } from '../../../content/geometry.ts';
import { HERO } from '../../../content/hero.ts';
import { SPRITE } from '../../../content/sprites/index.ts';
import { ticks } from '../../../content/time.ts';
import { LAYER, MOTION, SHAPE } from '../../../protocol/frame/index.ts';
import { arc, noise } from '../kit/curves.ts';
import { COLOUR } from '../kit/palette.ts';
import type { Scenery } from '../picture/memory.ts';
import type { Picture } from '../picture/picture.ts';

export const GLIMPSE = { fromWave: 7, everyTicks: ticks(28), ticks: ticks(5) };
/** How far it leans out from behind the trunk. */
const PEEK = 30;

const hides = new WeakMap<Scenery['drawn'], Scenery['drawn']>();

/** The trees that are well within the picture, and that no other stands before. */
function hidesOf({ drawn, field }: Scenery): Scenery['drawn'] {
  const known = hides.get(drawn);
  if (known) return known;
  const trees = drawn.filter(({ motion }) => motion === MOTION.swayTree);
  const inSight = grown(field.bounds, -55);
  const open = trees.filter(
    ({ x, y }) =>
      within(inSight, x, y) && !trees.some((other) => Math.abs(other.x - x) < 60 && other.y > y && other.y < y + 70),
  );
  hides.set(drawn, open);
  return open;
}

const outAt = (age: number): number => Math.min(1, Math.max(0, 3 * arc(age / GLIMPSE.ticks)));

/** In the waves before it is freed, it now and then peeps round a tree. */
export function drawGlimpse({ world, writer, memory, tick, spanTicks }: Picture): void {
  const { run, map } = world;
  const age = tick % GLIMPSE.everyTicks;
  const due = run.wave >= GLIMPSE.fromWave && run.wave < HERO.wave && age < GLIMPSE.ticks;
  if (!due || map.director.type !== 'waves' || !memory.scenery) return;
  const trees = hidesOf(memory.scenery);
  const tree = trees.at(Math.floor(noise(tick - age) * trees.length));
  if (!tree) return;
  const side = tree.x < world.field.house.x ? 1 : -1;
  const [out, was] = [outAt(age), outAt(age - spanTicks)];
  const [x, y] = [tree.x + side * PEEK * out, tree.y - 1];
  writer
    .sprite(LAYER.bodies, SPRITE.hero, x, y)
    .from(tree.x + side * PEEK * was, y)
    .size(0.8)
    .angle(side * 0.25 * out)
    .mirror(side < 0)
    .alpha(Math.min(1, out * 2))
    .motion(MOTION.jelly);
  writer.part(age % 50 > 45 ? SPRITE['hero.blink'] : SPRITE['hero.face']);
  if (out === 1)
    writer
      .shape(LAYER.over, SHAPE.spark, x + side * 18, y - 36, 6)
      .tint(COLOUR.gold)
      .motion(MOTION.pulse);
}
