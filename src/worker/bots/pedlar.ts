import type { RelicId } from '../../content/relics.ts';
import type { Command } from '../../protocol/commands.ts';
import { callsWaiting, relicsOnOffer } from '../sim/formulas/pedlar.ts';
import type { World } from '../sim/state/world.ts';
import type { Build } from './builds.ts';

/** Best first. The bots leave the rest, which pay only when a player changes their play to suit. */
// biome-ignore format: a list reads best on one line
const WANTED: readonly RelicId[] = [
  'loadedDice', 'cuckooClock', 'spyglass', 'darningNeedle', 'powderKeg', 'thunderRattle', 'huntingHorn', 'foolsGold', 'leech', 'cactus',
  'chickenSoup', 'stormJar', 'eggTimer', 'warDrum', 'piggyBank', 'storkNest', 'rollingPin', 'clover', 'wantedPoster', 'honeyPot',
  'butterflyNet', 'catapult', 'sandbags', 'unwelcomeMat',
];

export function visitPedlar(world: World, { picks }: Build): Command | null {
  if (callsWaiting(world) === 0) return null;
  const offered = relicsOnOffer(world);
  return { type: 'relic', relic: (picks ? WANTED : offered).find((relic) => offered.includes(relic)) ?? null };
}
