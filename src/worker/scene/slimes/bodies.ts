import { ENTITY } from '../../../content/entities.ts';
import { POST, SLIME_SPECS } from '../../../content/slimes.ts';
import { SPRITE } from '../../../content/sprites/index.ts';
import { ticks } from '../../../content/time.ts';
import { ACT, MOTION, type Motion } from '../../../protocol/frame/index.ts';
import { dangerTicksAt } from '../../sim/bosses/hazards.ts';
import { slimeRadius } from '../../sim/sizes.ts';
import { PASTIME } from '../../sim/state/bodies.ts';
import { rowOf } from '../../sim/state/table.ts';
import { COLOUR } from '../palette.ts';
import { arc, noise, type Picture, sinceBeat } from '../picture.ts';
import { follow, type Pose, perform, shadow, turnTowards, upright } from '../pose.ts';
import { SLIME_SPRITES } from '../sprites.ts';
import { drawAura, drawCharged } from './auras.ts';
import { drawFeeding, isHeld, shownKind } from './orders.ts';
import { drawCondition, drawSkillSigns } from './signs.ts';

const LEAP_TICKS = ticks(POST.leapSeconds);
const LEAP_HEIGHT = 36;
const STRIKE_TICKS = 8;
const JUMP_TICKS = 16;
const CHEER_TICKS = 54;
const GLOW_TICKS = 20;
/** A little under the drawings' own size, so that neighbours who touch do not cover each other's faces. */
const SIZE = 0.9;
const PLUMP_SIZE = 0.93;
/** The furthest that a face may slide over its body. */
const GLANCE = 1.5;

function motionOf(picture: Picture, at: Pose): Motion {
  const { slimes } = picture.world;
  if (slimes.leapTicks[at.row] > 0 || isHeld(picture, at.id)) return MOTION.dangle;
  if (slimes.stunTicks[at.row] > 0) return MOTION.tremble;
  if (at.walking) return MOTION.hop;
  return slimes.pastime[at.row] === PASTIME.nap ? MOTION.breathe : MOTION.jelly;
}

const isCheering = ({ tick, memory }: Picture) => tick - memory.cheerTick < CHEER_TICKS;

function faceOf(picture: Picture, at: Pose, kind: number): number {
  const { world, memory, tick, focus } = picture;
  const { slimes } = world;
  const { face, blink, happy, ouch } = SLIME_SPRITES[kind];
  const pastime = slimes.pastime[at.row];
  if (slimes.stunTicks[at.row] > 0 || tick - memory.slimes.hitTick[at.row] < 10) return ouch;
  if (pastime === PASTIME.play || pastime === PASTIME.chase || slimes.leapTicks[at.row] > 0) return happy;
  if (isCheering(picture) || (focus.hovered === at.id && slimes.target[at.row] === 0)) return happy;
  return pastime === PASTIME.nap || sinceBeat(tick, at.id, 90 + (at.row % 7) * 11) < 4 ? blink : face;
}

/** How often a slime with nothing else to do jumps on the spot, or 0 for never. */
function jumpPeriodOf(picture: Picture, at: Pose): number {
  const pastime = picture.world.slimes.pastime[at.row];
  if (at.walking || picture.focus.reducedMotion) return 0;
  if (isCheering(picture)) return JUMP_TICKS + 2;
  if (pastime === PASTIME.play) return 24;
  return picture.skills.rapidBounce && pastime !== PASTIME.nap ? 36 : 0;
}

function drawBody(picture: Picture, at: Pose): void {
  const { world, writer, memory, tick, skills } = picture;
  const { slimes, enemies } = world;
  const { row } = at;
  const traces = memory.slimes;
  const kind = shownKind(picture, at);
  const target = rowOf(enemies, slimes.target[row]);
  const dx = target < 0 ? 0 : enemies.x[target] - at.x;
  const dy = target < 0 ? 0 : enemies.y[target] - at.y;
  turnTowards(traces, row, dx);

  const actAge = tick - traces.actTick[row];
  const act = traces.act[row];
  const striking = slimes.dashTicks[row] > 0 || (actAge < STRIKE_TICKS && (act === ACT.lunge || act === ACT.spit));
  // An army hides the warnings that it stands on, so those about to be hit blush red and wince.
  const endangered = world.hazards.count > 0 && dangerTicksAt(world, at.x, at.y) > 0;
  const sprites = SLIME_SPRITES[kind];
  upright(writer, at, striking ? sprites.attack : sprites.body)
    .size(world.bodyScale * (skills.thickSkin ? PLUMP_SIZE : SIZE))
    .mirror(traces.facesLeft[row] === 1)
    .motion(motionOf(picture, at), at.id);
  perform(picture, traces, row);

  const jumpPeriod = actAge > JUMP_TICKS ? jumpPeriodOf(picture, at) : 0;
  if (jumpPeriod > 0)
    writer.act(ACT.jump, tick - sinceBeat(tick, at.id, jumpPeriod)).aim(0, -at.radius * (jumpPeriod > 24 ? 0.35 : 0.8));
  if (tick - memory.upgradeTick < GLOW_TICKS) writer.glow(1 - (tick - memory.upgradeTick) / GLOW_TICKS);
  if (slimes.slowTicks[row] > 0) writer.tint(0xc4bcd8);
  if (endangered) writer.tint(0xffd0c4);
  if (slimes.dashTicks[row] > 0) writer.glow(1);
  if (isHeld(picture, at.id)) writer.alpha(0.6);

  writer.part(endangered ? sprites.ouch : faceOf(picture, at, kind));
  if (target >= 0) {
    const perUnit = GLANCE / (Math.abs(dx) + Math.abs(dy) + 1);
    writer.offset(Math.abs(dx) * perUnit, dy * perUnit);
  } else writer.offset((noise(at.id + Math.floor((tick + row * 17) / 50)) - 0.7) * GLANCE, 0);
}

function drawCocoon({ writer, world }: Picture, at: Pose): void {
  const hatching = world.slimes.evolveTicks[at.row] < 14;
  upright(writer, at, SPRITE['fx.cocoon'])
    .size(at.radius / 14)
    .tint(hatching ? COLOUR.cream : COLOUR.essence)
    .glow(hatching ? 1 : 0.4)
    .motion(hatching ? MOTION.tremble : MOTION.pulse, at.id);
}

export function drawSlimes(picture: Picture): void {
  const { world, writer, memory } = picture;
  const { slimes } = world;
  for (let row = 0; row < slimes.end; row++) {
    if (slimes.id[row] === 0) continue;
    const height = LEAP_HEIGHT * arc(slimes.leapTicks[row] / LEAP_TICKS);
    const at = follow(picture, memory.slimes, slimes, row, slimeRadius(world, row), height);
    shadow(writer, at).tint(SLIME_SPECS[slimes.kind[row]].colour);
    if (!drawCharged(picture, at)) drawAura(picture, at);
    if (slimes.evolveTicks[row] > 0) drawCocoon(picture, at);
    else drawBody(picture, at);
    drawCondition(picture, at);
    drawSkillSigns(picture, at);
    if (picture.focus.feeding) drawFeeding(picture, at);
    writer.pick(at.id, ENTITY.rancher + slimes.kind[row], at.x, at.y - at.radius * 0.8 - height, at.radius * 1.15);
  }
}
