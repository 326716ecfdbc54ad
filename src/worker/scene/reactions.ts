import { ABILITY_IDS } from '../../content/abilities.ts';
import { HAZARD, HAZARD_SPECS } from '../../content/bosses.ts';
import { ENEMY_SPECS, isBoss } from '../../content/enemies.ts';
import { middleOf } from '../../content/geometry.ts';
import { cellarDoorOf } from '../../content/maps/cellar-door.ts';
import { isBaby, PICKUP } from '../../content/pickups.ts';
import { SLIME_SPECS } from '../../content/slimes.ts';
import { CUE_KINDS, type CueKind } from '../../protocol/events.ts';
import { ACT } from '../../protocol/frame/index.ts';
import { penOf } from '../sim/formulas/ground.ts';
import { MAX_ROWS } from '../sim/state/table.ts';
import type { World } from '../sim/state/world.ts';
import { collectInFlight, landCrowns, throwCrown } from './crowns.ts';
import { showHit } from './damage.ts';
import { ABILITY_COLOURS } from './effects/abilities.ts';
import { THROES_TICKS } from './effects/deaths.ts';
import { begin, recentNear } from './effects/pool.ts';
import { hasOwnBlow } from './effects/world-bosses.ts';
import { HERD_REACTIONS } from './herd-reactions.ts';
import { HERO_REACTIONS } from './hero-reactions.ts';
import { COLOUR } from './kit/palette.ts';
import { flash, shake } from './kit/screen-effects.ts';
import type { Memory } from './picture/memory.ts';
import {
  acts,
  flashes,
  flinches,
  floats,
  notes,
  type Reaction,
  shakes,
  show,
  shows,
  sparsely,
  subjectOf,
  unless,
  when,
} from './responses.ts';
import { startsSweep } from './slimes/breeds.ts';
import { advanceSplashes, SPLASH_REACTIONS } from './splashes.ts';
import { STRAIN_REACTIONS } from './strain-reactions.ts';
import { spillsLoot, VALLEY_REACTIONS } from './valley-reactions.ts';

const hits =
  (critical: boolean): Reaction =>
  (world, memory, cue) =>
    showHit(world, memory, cue, subjectOf(world, memory, 'enemies', cue), critical);

const enemyDies: Reaction = (world, memory, cue) => {
  if (isBoss(world.cues.detail[cue])) {
    show(world, memory, 'bossDeath', cue);
    flash(memory.screenEffects, world.tick + THROES_TICKS, COLOUR.cream, 0.45);
    shake(memory.screenEffects, world.tick + THROES_TICKS, 9);
    return;
  }
  show(world, memory, 'enemyStain', cue);
  const death = show(world, memory, 'enemyDeath', cue);
  // It dies facing the way it lived.
  if (death) death.toX = death.x - memory.enemies.facesLeft[world.cues.id[cue] % MAX_ROWS];
};

/** A sweep over a heap of drops adds up to one growing figure. */
const countsGain: Reaction = ({ cues, tick }, { pools }, cue) => {
  const y = cues.y[cue] - 24;
  const recent = recentNear(pools.gainFigure, tick - 10, cues.x[cue], y, 34);
  if (recent?.detail === cues.detail[cue]) {
    recent.value += cues.value[cue];
    return;
  }
  const figure = begin(pools.gainFigure, tick, cues.x[cue], recent ? y - 14 : y, cues.value[cue]);
  if (figure) figure.detail = cues.detail[cue];
};

const tossesCoin: Reaction = (world, memory, cue) => {
  const coin = world.run.summary?.lucky && show(world, memory, 'luckyCoin', cue);
  // Beside the chest, and clear of the banners that a break puts over the forest.
  if (coin) Object.assign(coin, { x: middleOf(penOf(world)).x + 90, y: penOf(world).top });
};

const stirsCellar: Reaction = (world, memory, cue) => {
  const effect = show(world, memory, 'cellarStirs', cue);
  if (effect) Object.assign(effect, cellarDoorOf(world.field));
};

const castFlash: Reaction = ({ cues, tick }, { screenEffects }, cue) =>
  flash(screenEffects, tick, ABILITY_COLOURS[ABILITY_IDS[cues.detail[cue]]], 0.1);

const isArmed = (kind: number) => SLIME_SPECS[kind].armed === true;
const isPrecious = (kind: number) => kind === PICKUP.crown || kind === PICKUP.goldenSlime;

const REACTIONS: Record<CueKind, Reaction[]> = {
  ...HERD_REACTIONS,
  ...HERO_REACTIONS,
  ...VALLEY_REACTIONS,
  ...STRAIN_REACTIONS,
  squadRebred: [startsSweep, shows('rebreeding')],
  slimeAttacks: [
    when(isArmed, acts('slimes', ACT.lunge, 7), sparsely('swing')),
    when((kind) => !isArmed(kind), acts('slimes', ACT.spit)),
  ],
  enemyHit: [hits(false)],
  enemyCrit: [hits(true)],
  enemyHealed: [sparsely('heal'), floats('mendFigure')],
  enemyAttacks: [acts('enemies', ACT.lunge, 9), when((kind) => ENEMY_SPECS[kind].behaviour === 'crush', shows('dust'))],
  enemyWindsUp: [acts('enemies', ACT.windUp)],
  enemySpawns: [
    acts('enemies', ACT.pop),
    sparsely('arrival'),
    when(isBoss, shows('bossArrival'), shakes(6), flashes(COLOUR.danger, 0.2)),
  ],
  enemyDies: [enemyDies],
  thiefGrabs: [acts('enemies', ACT.jump, 14), shows('dust')],
  thiefEscapes: [shows('arrival'), shows('loss')],
  enemyFrozen: [shows('freeze')],
  mothHeals: [acts('enemies', ACT.spit), shows('mothPulse')],
  slimeHit: [flinches('slimes'), sparsely('wound'), floats('woundFigure')],
  slimeDodges: [shows('dodge')],
  slimeHealed: [shows('heal')],
  slimeSpawns: [acts('slimes', ACT.pop), shows('welcome')],
  slimeLeaps: [acts('slimes', ACT.spit)],
  slimeLands: [acts('slimes', ACT.land), shows('dust')],
  slimeEvolves: [acts('slimes', ACT.pop), shows('evolution')],
  slimeRevives: [acts('slimes', ACT.pop), shows('revival')],
  slimeFalls: [shows('slimeFall')],
  slimeReleased: [shows('welcome'), shows('dust')],
  marked: [flinches('enemies')],
  chain: [sparsely('chain')],
  burst: [sparsely('burst')],
  bountyTokens: [unless(spillsLoot, floats('tokenBounty'))],
  bountyEssence: [floats('essenceBounty')],
  shotBlocked: [shows('blocked')],
  cast: [acts('slimes', ACT.jump, 16), shows('cast'), castFlash, when((id) => ABILITY_IDS[id] === 'slam', shakes(5))],
  abilityReady: [],
  pickupSpawns: [
    when(isBaby, acts('pickups', ACT.pop)),
    when((kind) => !isBaby(kind), acts('pickups', ACT.drop, 16)),
    when(isBaby, shows('birth')),
    when((kind) => kind === PICKUP.crown, unless(throwCrown, shows('birth'))),
  ],
  collected: [unless(collectInFlight, shows('collection'), countsGain, when(isPrecious, flashes(COLOUR.gold, 0.2)))],
  pickupLost: [shows('loss')],
  cellar: [stirsCellar],
  houseHit: [notes('houseHitTick'), shows('houseBlow'), flashes(COLOUR.danger, 0.22), shakes(5)],
  hazardWarns: [],
  hazardLands: [
    when((kind) => !HAZARD_SPECS[kind].friendly, shows('hazardLanding'), shakes(2.5)),
    when(hasOwnBlow, shows('worldBossBlow')),
    when((kind) => kind === HAZARD.timber || HAZARD_SPECS[kind].carries === true, shakes(8)),
  ],
  bossWarning: [flashes(COLOUR.danger, 0.2), shakes(2)],
  bossPhase: [shows('roar'), flashes(COLOUR.danger, 0.18), shakes(6)],
  wardFalls: [shows('wardFall')],
  shieldBreaks: [shows('shatter'), flashes(COLOUR.gold, 0.25), shakes(5)],
  countdown: [],
  waveStarts: [],
  waveCleared: [notes('cheerTick'), shows('wavePay'), tossesCoin, flashes(COLOUR.white, 0.22)],
  rally: [notes('upgradeTick'), flashes(COLOUR.fire, 0.15)],
  defeat: [flashes(COLOUR.danger, 0.4), shakes(10)],
  penGrows: [notes('penGrewTick'), notes('cheerTick'), shows('penGrowth')],
  armyUpgraded: [notes('upgradeTick')],
  foodBought: [floats('essenceBounty')],
};

const BY_INDEX = CUE_KINDS.map((kind) => [...REACTIONS[kind], ...(SPLASH_REACTIONS[kind] ?? [])]);

export function readCues(world: World, memory: Memory): void {
  const { cues } = world;
  advanceSplashes(world, memory);
  for (let cue = 0; cue < cues.count; cue++) for (const react of BY_INDEX[cues.kind[cue]]) react(world, memory, cue);
  landCrowns(world, memory);
}
