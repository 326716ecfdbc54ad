// What sets one slime's figures apart from those of its kind. A new source is a column, a term of the key and a bonus.

import type { Levelled } from '../../../content/modifiers.ts';
import { modified } from '../../../content/modifiers.ts';
import { SLIME_KINDS, SLIME_SPECS } from '../../../content/slimes.ts';
import type { Bonus, SlimeStats } from '../../../content/stats.ts';
import { ZONE_KINDS } from '../../../content/stats.ts';
import { SYNERGIES, SYNERGY_IDS } from '../../../content/synergies.ts';
import { ZONES } from '../../../content/zones.ts';
import type { Slimes } from '../state/bodies.ts';
import type { SlimeFigures } from '../state/figures.ts';
import type { World } from '../state/world.ts';

const percentOf = (stat: keyof SlimeStats): Bonus => ({ modifiers: [{ stat, percent: 1 }] });
const [DAMAGE, BREEDING, PAY] = [percentOf('damage'), percentOf('breeding'), percentOf('pay')];
const SYNERGY_BONUSES: Bonus[] = [{}, ...SYNERGY_IDS.map((id) => SYNERGIES[id].members ?? {})];

/** Equal for two slimes only if their figures are, and never 0. */
export function circumstancesOf(slimes: Slimes, row: number): number {
  const own =
    slimes.kind[row] |
    (slimes.breed[row] << 5) |
    (slimes.zone[row] << 8) |
    (slimes.synergy[row] << 14) |
    (slimes.pack[row] << 20);
  const near = slimes.damageBoost[row] | (slimes.breedingBoost[row] << 8) | (slimes.payBoost[row] << 16);
  return 1 + own + near * 0x10000000;
}

export function statsOf({ slimes, slimeStats, zoned, stats, breeds }: World, row: number): SlimeStats {
  const kind = slimes.kind[row];
  const zone = ZONE_KINDS[slimes.zone[row]];
  const fights = SLIME_SPECS[kind].damage + slimeStats[kind].flatDamage > 0;
  const local: Levelled[] = [
    ...breeds[slimes.breed[row]].bonuses,
    [ZONES[zone], 1],
    [SYNERGY_BONUSES[slimes.synergy[row]], 1],
    [{ modifiers: [{ stat: 'flatDamage', add: stats.packDamage }] }, fights ? slimes.pack[row] : 0],
    [DAMAGE, slimes.damageBoost[row]],
    [BREEDING, slimes.breedingBoost[row]],
    [PAY, slimes.payBoost[row]],
  ];
  return modified(modified(slimeStats[kind], local, SLIME_KINDS[kind]), zoned, SLIME_KINDS[kind], zone);
}

/** The figures that combat, tooltips and the picture read. */
export const figuresOf = ({ own }: World, row: number): SlimeFigures => own.ofRow[row];
