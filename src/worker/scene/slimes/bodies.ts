import { ENTITY } from '../../../content/entities.ts';
import type { Looks } from '../../../content/herd.ts';
import { POST, SLIME_SPECS } from '../../../content/slimes.ts';
import { SPRITE } from '../../../content/sprites/index.ts';
import { TOWER_DECK } from '../../../content/sprites/valley.ts';
import { ticks } from '../../../content/time.ts';
import { ACT, MOTION, type Motion } from '../../../protocol/frame/index.ts';
import { dangerTicksAt } from '../../sim/formulas/danger.ts';
import { slimeRadius } from '../../sim/formulas/sizes.ts';
import { PASTIME } from '../../sim/state/bodies.ts';
import { rowOf } from '../../sim/state/table.ts';
import { arc, noise, sinceBeat } from '../kit/curves.ts';
import { colourOf, drawSigns } from '../kit/jelly.ts';
import { COLOUR } from '../kit/palette.ts';
import { SLIME_SPRITES } from '../kit/sprites.ts';
import { drawFooting } from '../picture/footing.ts';
import type { Picture } from '../picture/picture.ts';
import type { Pose } from '../picture/pose.ts';
import { follow, perform, shadow, turnTowards, upright } from '../picture/pose.ts';
import { castersOf, drawAura, drawCharged } from './auras.ts';
import { drawAllegiance, isBystander } from './banners.ts';
import { drawBreedMarks, freshnessOf, looksNow, showsSigns } from './breeds.ts';
import { drawFeeding, isHeld, shownKind } from './orders.ts';
import { bodyOf, drawHat, drawJelly } from './outfits.ts';
import { drawCondition, drawSkillSigns } from './signs.ts';
import { drawVenom } from './venom.ts';

const LEAP_TICKS = ticks(POST.leapSeconds);
const LEAP_HEIGHT = 36;
const STRIKE_TICKS = 8;
const JUMP_TICKS = 16;
const PLAY_TICKS = 24;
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
  if (pastime === PASTIME.play) return PLAY_TICKS;
  return picture.skills.rapidBounce && pastime !== PASTIME.nap ? 36 : 0;
}

/** Gives the body just written its latest act, or a jump if it has none. */
function animate(picture: Picture, at: Pose): void {
  const { writer, memory, tick } = picture;
  writer.motion(motionOf(picture, at), at.id);
  perform(picture, memory.slimes, at.row);
  const period = tick - memory.slimes.actTick[at.row] > JUMP_TICKS ? jumpPeriodOf(picture, at) : 0;
  if (period > 0)
    writer.act(ACT.jump, tick - sinceBeat(tick, at.id, period)).aim(0, -at.radius * (period > PLAY_TICKS ? 0.35 : 0.8));
}

function colour(picture: Picture, at: Pose, endangered: boolean): void {
  const { world, writer, memory, tick } = picture;
  if (tick - memory.upgradeTick < GLOW_TICKS) writer.glow(1 - (tick - memory.upgradeTick) / GLOW_TICKS);
  if (world.slimes.dashTicks[at.row] > 0 || freshnessOf(picture, at.row) > 0.5) writer.glow(1);
  if (endangered) writer.tint(0xffd0c4);
  else if (isBystander(picture, at.row)) writer.tint(0xb0b4c8);
  else if (world.slimes.slowTicks[at.row] > 0) writer.tint(0xc4bcd8);
  if (isHeld(picture, at.id)) writer.alpha(0.6);
}

/** Slides the face just written towards the target, or lets it wander. */
function glance({ world: { enemies }, writer, tick }: Picture, at: Pose, target: number): void {
  const dx =
    target < 0 ? noise(at.id + Math.floor((tick + at.row * 17) / 50)) - 0.7 : Math.abs(enemies.x[target] - at.x);
  const dy = target < 0 ? 0 : enemies.y[target] - at.y;
  const perUnit = GLANCE / (Math.abs(dx) + Math.abs(dy) + 1);
  writer.offset(dx * perUnit, dy * perUnit);
}

function isStriking({ world, memory, tick }: Picture, row: number): boolean {
  const act = memory.slimes.act[row];
  const attacked = tick - memory.slimes.actTick[row] < STRIKE_TICKS && (act === ACT.lunge || act === ACT.spit);
  return attacked || world.slimes.dashTicks[row] > 0;
}

function drawBody(picture: Picture, at: Pose, looks: Looks): void {
  const { world, writer, memory, skills } = picture;
  const { row } = at;
  const kind = shownKind(picture, at);
  const body = bodyOf(picture, kind, isStriking(picture, row));
  const size = world.bodyScale * (skills.thickSkin ? PLUMP_SIZE : SIZE);
  const target = rowOf(world.enemies, world.slimes.target[row]);
  if (target >= 0) turnTowards(memory.slimes, row, world.enemies.x[target] - at.x);
  // An army hides the warnings that it stands on, so those about to be hit blush and wince.
  const endangered = world.hazards.count > 0 && dangerTicksAt(world, at.x, at.y) > 0;

  upright(writer, at, body)
    .size(size)
    .mirror(memory.slimes.facesLeft[row] === 1);
  animate(picture, at);
  colour(picture, at, endangered);
  const slime = drawJelly(picture, kind, body, size, looks);
  writer.part(endangered ? SLIME_SPRITES[kind].ouch : faceOf(picture, at, kind), slime);
  glance(picture, at, target);
  drawHat(picture, kind);
  if (showsSigns(picture, row)) drawSigns(writer, body, looks, slime, size);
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
  const casters = castersOf(world.run);
  for (let row = 0; row < slimes.end; row++) {
    if (slimes.id[row] === 0) continue;
    const toLeap = slimes.leapTicks[row] / LEAP_TICKS;
    const height = LEAP_HEIGHT * arc(toLeap) + (slimes.tower[row] === 0 ? 0 : TOWER_DECK * (1 - toLeap));
    const at = follow(picture, memory.slimes, slimes, row, slimeRadius(world, row), height);
    const looks = looksNow(picture, at);
    shadow(writer, at).tint(colourOf(looks) ?? SLIME_SPECS[slimes.kind[row]].colour);
    drawBreedMarks(picture, at, looks);
    if (casters.includes(at.id)) drawCharged(picture, at);
    else drawAura(picture, at);
    if (slimes.evolveTicks[row] > 0) drawCocoon(picture, at);
    else drawBody(picture, at, looks);
    drawFooting(picture, at, 0);
    drawAllegiance(picture, at);
    drawCondition(picture, at);
    drawVenom(picture, at);
    drawSkillSigns(picture, at);
    if (picture.focus.feeding) drawFeeding(picture, at);
    writer.pick(at.id, ENTITY.rancher + slimes.kind[row], at.x, at.y - at.radius * 0.8 - height, at.radius * 1.15);
  }
}
