import { fusionWith } from '../../content/fusions.ts';
import type { RelicId } from '../../content/relics.ts';
import type { Command } from '../../protocol/commands.ts';
import { callsWaiting, relicsOnOffer } from '../sim/formulas/pedlar.ts';
import type { World } from '../sim/state/world.ts';
import type { Build } from './builds.ts';

/** Best first. The bots leave the rest, which pay only when a player changes their play to suit. */
// biome-ignore format: a list reads best on one line
const WANTED: readonly RelicId[] = [
  'loadedDice', 'stewedTea', 'fancyDress', 'cuckooClock', 'spyglass', 'darningNeedle', 'powderKeg', 'thunderRattle', 'huntingHorn', 'foolsGold', 'leech', 'cactus',
  'tuningFork', 'stepladder', 'chickenSoup', 'stormJar', 'eggTimer', 'warDrum', 'piggyBank', 'storkNest', 'rollingPin', 'clover', 'wantedPoster', 'honeyPot',
  'butterflyNet', 'catapult', 'sandbags', 'unwelcomeMat',
];

const FOR_BREEDERS: readonly RelicId[] = ['stewedTea', 'fancyDress', 'tuningFork', 'stepladder'];

export function visitPedlar(world: World, { picks, breeds }: Build): Command | null {
  if (callsWaiting(world) === 0) return null;
  const offered = relicsOnOffer(world);
  const wanted = WANTED.filter((relic) => breeds || !FOR_BREEDERS.includes(relic));
  const completing = picks
    ? offered.find((relic) => wanted.includes(relic) && fusionWith(world.run.relics, relic))
    : null;
  return {
    type: 'relic',
    relic: completing ?? (picks ? wanted : offered).find((relic) => offered.includes(relic)) ?? null,
  };
}
