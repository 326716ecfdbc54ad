import { BANNER_INDICES } from '../../src/content/drawn-kinds.ts';
import { STRAIN_IDS } from '../../src/content/strains.ts';
import type { Drawing } from '../kit/index.ts';
import { SLIMES, WILD_SLIMES } from './roster.ts';
import { slimeMask } from './slimes/slime.ts';
import { glints } from './strains/glints.ts';
import { patternSheet } from './strains/patterns.ts';
import { sign } from './strains/signs.ts';
import { bredCloth } from './valley/standards.ts';

export const STRAIN_DRAWINGS: Record<string, Drawing> = Object.fromEntries([
  ...Object.entries(SLIMES).flatMap(([kind, slime]) => [
    [`mask.${kind}`, slimeMask(slime, {})],
    [`mask.${kind}.attack`, slimeMask(slime, { attacking: true })],
    [`mask.${kind}.bare`, slimeMask(slime, { bare: true })],
    [`mask.${kind}.bareAttack`, slimeMask(slime, { bare: true, attacking: true })],
  ]),
  ['mask.baby', slimeMask(WILD_SLIMES.baby, {}, 'face')],
  ['mask.baby.blink', slimeMask(WILD_SLIMES.baby, {}, 'blink')],
  ['patterns', patternSheet],
  ['glints', glints],
  ...STRAIN_IDS.map((strain) => [`sign.${strain}`, sign(strain)]),
  ...BANNER_INDICES.flatMap((squad) => [
    [`banner.${squad}.cloth`, bredCloth(squad, false)],
    [`banner.${squad}.fly`, bredCloth(squad, true)],
  ]),
]);
