import type { StrainId } from '../../content/strains.ts';
import { MOTION } from '../../protocol/frame/index.ts';
import { amongFew } from './kit/curves.ts';
import { BREED_LOOKS, type StrainLook } from './kit/strains.ts';
import type { Picture } from './picture/picture.ts';
import { badge, type Pose } from './picture/pose.ts';

const LIT_SHOTS = 10;

/** Its sign leads with its foot, tumbles, or stays upright and faces the way that it goes. */
const FLYING: Record<StrainId, 'leads' | 'tumbles' | 'faces'> = {
  ember: 'leads',
  rime: 'tumbles',
  volt: 'leads',
  acid: 'tumbles',
  stone: 'tumbles',
  honey: 'faces',
  gale: 'faces',
  moon: 'tumbles',
};

/** A hybrid's shots are of each strain by turns, with the other for a trail. A plain shot has neither. */
export function strainOfShot({ world: { shots, breeds } }: Picture, row: number, trail = false): StrainLook | null {
  const { index } = breeds[shots.breed[row]];
  return index < 0 ? null : BREED_LOOKS[index][(row + (trail ? 1 : 0)) % 2];
}

export function drawStrainShot(picture: Picture, at: Pose, strain: StrainLook, lift: number, size: number): void {
  const { world, writer } = picture;
  const { shots } = world;
  const { row } = at;
  badge(writer, at, strain.sign, lift)
    .size(size)
    .glow(strain.light ? 0.5 : 0.1);
  const flying = FLYING[strain.id];
  if (flying === 'leads') writer.angle(Math.atan2(shots.stepY[row], shots.stepX[row]) - Math.PI / 2);
  else if (flying === 'tumbles') writer.motion(MOTION.spin, at.id);
  else writer.mirror(shots.stepX[row] < 0).motion(MOTION.flutter, at.id);
  // Rows are taken in pairs, or a hybrid's second strain might never be among them.
  if (strain.light && amongFew(row >> 1, shots.count, LIT_SHOTS))
    writer.light(at.x, at.y, 40, strain.light, 0.5).from(at.fromX, at.fromY);
}
