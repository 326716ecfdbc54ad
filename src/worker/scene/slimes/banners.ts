import { BANNER_COUNT } from '../../../content/banners.ts';
import { BANNER_INDICES } from '../../../content/drawn-kinds.ts';
import { ENEMY, isBoss } from '../../../content/enemies.ts';
import { ENTITY, FLAG_PICK_ID } from '../../../content/entities.ts';
import { JELLY_PALETTES } from '../../../content/jelly.ts';
import { isPenOnly } from '../../../content/slimes.ts';
import { SPRITE } from '../../../content/sprites/index.ts';
import { BANNER_COLOURS } from '../../../content/sprites/valley.ts';
import { ACT, FLAG, LAYER, MOTION, SHAPE } from '../../../protocol/frame/index.ts';
import { isHorde } from '../../sim/formulas/ground.ts';
import { enemyRadius } from '../../sim/formulas/sizes.ts';
import type { World } from '../../sim/state/world.ts';
import { amongFew } from '../kit/curves.ts';
import { appearanceOf, SIGN_SPRITES } from '../kit/jelly.ts';
import { appendDecimal, finishText, firstGlyph } from '../kit/numbers.ts';
import { COLOUR } from '../kit/palette.ts';
import type { Picture } from '../picture/picture.ts';
import { type Pose, underfoot } from '../picture/pose.ts';

const STANDARDS = BANNER_INDICES.map((squad) => SPRITE[`banner.${squad}`]);
const CLOTHS = BANNER_INDICES.map((squad) => [SPRITE[`banner.${squad}.cloth`], SPRITE[`banner.${squad}.fly`]]);
const CLOTH_HEIGHT = 42;
const COUNT_HEIGHT = 20;
/** It is see-through while an enemy is about this near its pole. */
const HIDING_REACH = 24;
const PLANT_TICKS = 12;
const DUSTY_MARCHERS = 40;

const heads = new Uint16Array(BANNER_COUNT);

const isInSquad = ({ slimes }: World, row: number) => slimes.posted[row] === 0 && !isPenOnly(slimes.kind[row]);

/** The squad whose banner is held or pointed at, or -1. */
function attendedSquad({ focus: { banner, hovered } }: Picture): number {
  return banner ?? (hovered < FLAG_PICK_ID + BANNER_COUNT ? hovered - FLAG_PICK_ID : -1);
}

/** While one squad is attended to, the rest of the army stands back. */
export function isBystander(picture: Picture, row: number): boolean {
  const squad = attendedSquad(picture);
  return squad >= 0 && (picture.world.slimes.banner[row] !== squad || !isInSquad(picture.world, row));
}

/** The Horde's field is seen from twice as far, and its banners are all that there is to steer by. */
const bannerScale = ({ world, signScale }: Picture): number => signScale * (isHorde(world) ? world.field.scale : 1);

/** Whether a banner at (x, y) stands over a body. The wider the body, the farther off it is covered. */
function covers(reach: number, x: number, y: number, feetX: number, feetY: number, radius: number): boolean {
  return Math.abs(feetX - x) < reach + radius && Math.abs(feetY - radius - y + reach) < reach * 1.5 + radius;
}

export function isAtBanner(picture: Picture, { x, y, radius }: Pose): boolean {
  const reach = HIDING_REACH * bannerScale(picture);
  return picture.world.run.banners.some((at) => at !== null && covers(reach, at.x, at.y, x, y, radius / 2));
}

function hidesEnemy(picture: Picture, x: number, y: number): boolean {
  const { world } = picture;
  const { enemies } = world;
  const reach = HIDING_REACH * bannerScale(picture);
  for (let row = 0; row < enemies.end; row++) {
    if (enemies.id[row] === 0 || enemies.hidden[row]) continue;
    const large = isBoss(enemies.kind[row]) || enemies.kind[row] === ENEMY.decoy;
    if (covers(reach, x, y, enemies.x[row], enemies.y[row], large ? enemyRadius(world, row) : 0)) return true;
  }
  return false;
}

/** The cloth takes its breed's colours and signs. The finial, the plaque and the ring keep the squad's own. */
function drawBreed({ world, writer }: Picture, squad: number, size: number, alpha: number): void {
  const standard = writer.last();
  const { layers, signs } = appearanceOf(world.breeds[squad + 1]);
  if (signs.length === 0) return;
  const [first, last] = [signs[0].strain, signs[signs.length - 1].strain];
  for (const { palette, seam } of layers)
    writer.part(CLOTHS[squad][Math.min(1, seam)], standard).tint(JELLY_PALETTES[palette].body, alpha);
  const sign = (sprite: number, scale: number, x: number, y: number) =>
    writer
      .part(sprite, standard)
      .size(size * scale)
      .offset(x / scale, (y - CLOTH_HEIGHT) / scale);
  if (first === last) sign(SIGN_SPRITES[first], 1.05, 0, -2);
  else {
    sign(SIGN_SPRITES[first], 0.78, -3.6, -6);
    sign(SIGN_SPRITES[last], 0.78, 3.6, 3.5);
  }
}

function drawBanner(picture: Picture, squad: number, x: number, y: number): void {
  const { writer, memory, tick, focus } = picture;
  const signScale = bannerScale(picture);
  const colour = BANNER_COLOURS[squad];
  const size = signScale * (attendedSquad(picture) === squad ? 1.1 : 1);
  const countY = y - COUNT_HEIGHT * signScale;
  const alpha = focus.banner === squad || hidesEnemy(picture, x, y) ? 0.55 : 1;
  writer.shape(LAYER.under, SHAPE.dashedRing, x, y, 20, 10).tint(colour).stroke(2).value(0.25);
  // The squad forms up round it, and would hide it if it stood among them.
  writer.sprite(LAYER.top, STANDARDS[squad], x, y).size(size).alpha(alpha).motion(MOTION.swayTree, squad);
  if (tick - memory.plantTicks[squad] < PLANT_TICKS) writer.act(ACT.land, memory.plantTicks[squad], PLANT_TICKS);
  drawBreed(picture, squad, size, alpha);
  writer
    .sprite(LAYER.top, SPRITE['fx.plaque'], x, countY)
    .size(signScale * (heads[squad] < 100 ? 0.85 : 1.1), signScale * 0.85)
    .tint(colour, alpha);
  appendDecimal(heads[squad]);
  finishText(writer.sprite(LAYER.top, firstGlyph(), x, countY).size(signScale).alpha(alpha));
  writer.pick(FLAG_PICK_ID + squad, ENTITY.flag, x, y - CLOTH_HEIGHT * signScale, 18 * signScale);
}

export function drawBanners(picture: Picture): void {
  const { world } = picture;
  const { slimes, run } = world;
  if (!run.banners.some(Boolean)) return;
  heads.fill(0);
  for (let row = 0; row < slimes.end; row++)
    if (slimes.id[row] !== 0 && isInSquad(world, row)) heads[slimes.banner[row]]++;
  for (let squad = 0; squad < BANNER_COUNT; squad++) {
    const at = run.banners[squad];
    if (at) drawBanner(picture, squad, at.x, at.y);
  }
}

/** A slime shows its squad's colour on the march, and while that squad's banner is pointed at or held. */
export function drawAllegiance(picture: Picture, at: Pose): void {
  const { world, writer } = picture;
  const squad = world.slimes.banner[at.row];
  const marching = world.slimes.marching[at.row] === 1;
  if (marching && amongFew(at.row, world.slimes.count, DUSTY_MARCHERS))
    writer
      .sprite(LAYER.decals, SPRITE['fx.puff'], at.x, at.y)
      .from(at.fromX, at.fromY)
      .tint(COLOUR.dust, 0.8)
      .flags(FLAG.repeat | FLAG.particle)
      .seed(at.id)
      .act(ACT.spray, 0, 14)
      .aim(Math.sign(at.fromX - at.x) * 24, Math.sign(at.fromY - at.y) * 12);
  const attended = attendedSquad(picture) === squad;
  if (!(marching || attended) || !isInSquad(world, at.row)) return;
  underfoot(writer, at, SHAPE.ring, 1.6).tint(BANNER_COLOURS[squad]).stroke(2).value(0.5);
}
