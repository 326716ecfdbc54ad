import { SHOT, SLIME_SPECS } from '../../content/slimes.ts';
import { SPRITE } from '../../content/sprites/index.ts';
import { ticks } from '../../content/time.ts';
import { LAYER, MOTION, SHAPE } from '../../protocol/frame/index.ts';
import { SHOT_KIND, SHOT_KINDS } from '../sim/state/bodies.ts';
import { CHEST_HEIGHT } from './effects/blows.ts';
import { amongFew } from './kit/curves.ts';
import { COLOUR } from './kit/palette.ts';
import type { Picture } from './picture/picture.ts';
import type { Pose } from './picture/pose.ts';
import { badge, follow, overlay, shine } from './picture/pose.ts';
import { drawStrainShot, strainOfShot } from './strain-shots.ts';
import { drawTowerShot, FLIGHTS } from './tower-shots.ts';

const TRAIL_LENGTH = 44;
const TRAILS = 60;
const LIFE_TICKS = ticks(SHOT.lifeSeconds);
/** A shot is lost to sight this far into the trees. */
const TREE_DEPTH = 15;
/** A frame has room for about this many besides its bodies. */
const SHOTS = 3000;

const LOOKS = SHOT_KINDS.map((kind, index) => {
  if (kind === 'spore') return { sprite: SPRITE['fx.spore'], tint: COLOUR.white, trail: COLOUR.venom };
  if (kind === 'crystal') return { sprite: SPRITE['fx.dart'], tint: COLOUR.white, trail: COLOUR.ice };
  const colour = kind === 'rancher' ? 0x5cb8ff : (SLIME_SPECS[index]?.colour ?? COLOUR.cream);
  return { sprite: SPRITE['fx.shot'], tint: colour, trail: colour };
});

const sizeOf = ({ world, skills }: Picture, row: number): number =>
  world.shots.kind[row] === SHOT_KIND.spore ? 1 : world.bodyScale * (skills.heavyHitter ? 1.25 : 1);

function drawShot(picture: Picture, at: Pose): void {
  const { shots } = picture.world;
  const kind = shots.kind[at.row];
  const strain = strainOfShot(picture, at.row);
  if (strain) {
    drawStrainShot(picture, at, strain, CHEST_HEIGHT, sizeOf(picture, at.row) * (kind === SHOT_KIND.rancher ? 0.8 : 1));
    return;
  }
  const { sprite, tint } = LOOKS[kind];
  const writer = badge(picture.writer, at, sprite, CHEST_HEIGHT).size(sizeOf(picture, at.row)).tint(tint).glow(0.2);
  if (kind === SHOT_KIND.crystal) writer.angle(Math.atan2(shots.stepY[at.row], shots.stepX[at.row]));
  else if (kind === SHOT_KIND.spore) writer.motion(MOTION.spin, at.id);
}

/** It grows from the muzzle, so that it never sticks out behind the slime. */
function drawTrail(picture: Picture, at: Pose, friendly: boolean): void {
  const { world, writer, skills } = picture;
  const { shots } = world;
  const { row } = at;
  const size = sizeOf(picture, row);
  const stepX = shots.stepX[row];
  const stepY = shots.stepY[row];
  const steps = Math.min(
    LIFE_TICKS - shots.lifeTicks[row] + 1,
    (TRAIL_LENGTH * size) / (Math.sqrt(stepX * stepX + stepY * stepY) + 0.01),
  );
  writer
    .line(LAYER.over, SHAPE.trail, at.x, at.y, at.x - stepX * steps, at.y - stepY * steps, 7 * size)
    .from(at.fromX, at.fromY)
    .height(CHEST_HEIGHT)
    .tint(
      strainOfShot(picture, row, true)?.colour ?? (friendly && skills.seeker ? 0x8cffe0 : LOOKS[shots.kind[row]].trail),
    );
  if (!amongFew(row, shots.count, TRAILS / 4)) return;
  if (!strainOfShot(picture, row, true)) shine(writer, at, LOOKS[shots.kind[row]].trail, 46, 0.4);
  if (!friendly) return;
  if (skills.chainSpark)
    overlay(writer, at, SHAPE.spark, CHEST_HEIGHT, 10 * size)
      .tint(COLOUR.ice)
      .motion(MOTION.spin, at.id);
  if (skills.splash) overlay(writer, at, SHAPE.bubble, CHEST_HEIGHT, 6 * size);
}

export function drawShots(picture: Picture): void {
  const { shots } = picture.world;
  for (let row = 0; row < shots.end; row++) {
    if (shots.id[row] === 0) continue;
    const flight = FLIGHTS[shots.kind[row]];
    if (flight) {
      drawTowerShot(picture, row, flight);
      continue;
    }
    const at = follow(picture, picture.memory.shots, shots, row, 0);
    const friendly = shots.kind[row] !== SHOT_KIND.spore;
    // A miss flies on, but it is lost among the trees rather than seen to cross the sky.
    if (at.y < picture.world.field.clearing.top - TREE_DEPTH || (friendly && !amongFew(row, shots.count, SHOTS)))
      continue;
    drawShot(picture, at);
    if (!friendly || amongFew(row, shots.count, TRAILS)) drawTrail(picture, at, friendly);
  }
}
