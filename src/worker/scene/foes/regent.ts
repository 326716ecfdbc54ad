// The Regent's four bodies, and the passing of one into the next.

import { REGENT } from '../../../content/regent.ts';
import { SPRITE } from '../../../content/sprites/index.ts';
import { ticks } from '../../../content/time.ts';
import { ACT, LAYER, MOTION, SHAPE } from '../../../protocol/frame/index.ts';
import { regentRow } from '../../sim/formulas/arena.ts';
import { STANCE } from '../../sim/state/bodies.ts';
import { COLOUR } from '../kit/palette.ts';
import { BODY_SPRITES } from '../kit/regent-sprites.ts';
import type { Picture } from '../picture/picture.ts';
import { nearness } from './bosses.ts';

const CHANGE_TICKS = ticks(REGENT.changeSeconds);
/** The old body strains for this long before it bursts. */
const STRAIN_TICKS = 18;
const BODY_COLOURS = [0x84d830, COLOUR.ice, COLOUR.gloom, COLOUR.fire];

/** Over the new body, which is stepping out of its silhouette as any boss does on entering. */
export function drawChangeOfBody({ world, writer, tick }: Picture): void {
  const { enemies, run } = world;
  const row = regentRow(world);
  if (row < 0 || !run.boss) return;
  const { phase } = run.boss;
  writer.expect(BODY_SPRITES[Math.min(phase + 1, BODY_SPRITES.length - 1)].windup);
  if (phase === 0 || enemies.stance[row] !== STANCE.entering) return;
  const [x, y] = [enemies.x[row], enemies.y[row]];
  const age = CHANGE_TICKS - enemies.stanceTicks[row];
  const burstTick = tick - age + STRAIN_TICKS;
  const strain = Math.min(1, age / STRAIN_TICKS);
  writer
    .sprite(LAYER.bodies, SPRITE['fx.rays'], x, y - 1)
    .height(50)
    .size(1.5 + 2 * strain)
    .tint(BODY_COLOURS[phase], Math.min(1, enemies.stanceTicks[row] / 12))
    .glow(1)
    .motion(MOTION.spinSlow);
  writer
    .sprite(LAYER.top, BODY_SPRITES[phase - 1].windup, x, y)
    .size((1 + 0.15 * strain) * nearness(world, row, enemies.kind[row]))
    .glow(strain)
    .motion(MOTION.tremble)
    .act(ACT.burst, burstTick);
  if (age < STRAIN_TICKS) return;
  writer
    .sprite(LAYER.top, SPRITE['fx.chip'], x, y - 50)
    .size(2.5)
    .tint(BODY_COLOURS[phase - 1])
    .particles(ACT.fountain, burstTick, 30, 22, 170, phase);
  writer
    .shape(LAYER.under, SHAPE.shock, x, y, 700, 490)
    .tint(BODY_COLOURS[phase])
    .stroke(8)
    .act(ACT.expand, burstTick, CHANGE_TICKS - STRAIN_TICKS);
}
