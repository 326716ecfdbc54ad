// What `npm run golden` records. Between them they should meet every rule, so a new feature adds a game here.

import fc from 'fast-check';
import { ABILITY_IDS } from '../../../content/abilities.ts';
import { CABINET_IDS, CABINET_PRIZES } from '../../../content/arcade.ts';
import { idsOf, recordOf } from '../../../content/catalogue.ts';
import { GENE_IDS } from '../../../content/genes.ts';
import { FULL_TILT, POWER_CHOICES } from '../../../content/hero.ts';
import { KEEPERS_WARES } from '../../../content/keepers.ts';
import { PLAYED_MAPS } from '../../../content/maps/catalogue/index.ts';
import { MUTATION_IDS } from '../../../content/mutations.ts';
import { OATH_IDS } from '../../../content/oaths.ts';
import { RELIC_IDS } from '../../../content/relics.ts';
import { SKILL_IDS } from '../../../content/skills.ts';
import { VAULT_WARES } from '../../../content/vault.ts';
import { ARRIVALS } from '../../../content/waves.ts';
import type { Command } from '../../../protocol/commands.ts';
import type { Origin, Scenario } from '../../../protocol/engine.ts';
import type { Replay } from '../../../protocol/replays.ts';
import type { Controls } from '../../bots/campaign.ts';
import { openWorld } from '../../origins/index.ts';
import { worldOfSave } from '../../save/index.ts';
import { saveOf } from '../../save/testing/games.ts';
import type { World } from '../../sim/state/world.ts';
import { aimedAt, anyCommand } from '../../sim/testing/arbitraries.ts';
import { putEnemy } from '../../sim/testing/bodies.ts';
import { createHeadlessRecording } from '../headless.ts';
import { ENDS_A_LIFE } from '../recorder.ts';
import { botPlays } from './plays.ts';

type Play = (world: World, controls: Controls) => void;

const SEED = 1;
const scenario = (name: Scenario): Origin => ({ type: 'scenario', scenario: name, seed: SEED });
const bot =
  (ticks: number): Play =>
  (world, controls) =>
    botPlays(world, controls, ticks);

/** All its lives as one replay. `prepare` may change the state in any way, as the game then begins from a save of it. */
function record(origin: Origin, play: Play, prepare?: (world: World) => void): Replay {
  let world = openWorld(origin);
  if (prepare) {
    prepare(world);
    world = worldOfSave(saveOf(world));
  }
  const recording = createHeadlessRecording(world, origin);
  play(world, recording);
  const lives = recording.replays();
  return { origin: lives[0].origin, chapters: lives.flatMap(({ chapters }) => chapters) };
}

function withEveryBonus({ run, profile }: World): void {
  Object.assign(run, { skills: SKILL_IDS, relics: RELIC_IDS, oaths: OATH_IDS });
  const levels = { geneLevels: recordOf(GENE_IDS, () => 1), masteryXp: recordOf(ABILITY_IDS, () => 1e6) };
  Object.assign(profile, { ...levels, mutations: MUTATION_IDS, cores: 1 });
}

const anyCommands: Play = (world, controls) => {
  for (const command of fc.sample(anyCommand, { seed: SEED, numRuns: 600 })) {
    const aimed = aimedAt(world, command) as Command;
    if (!ENDS_A_LIFE.includes(aimed.type)) controls.apply(aimed);
    controls.step();
  }
};

const loseTwice: Play = (world, controls) => {
  for (const type of ['retry', 'fallBack'] as const) {
    controls.apply({ type: 'callWave' });
    for (let tick = 0; tick < 3000 && world.run.phase !== 'defeat'; tick++) controls.step();
    controls.apply({ type });
  }
  botPlays(world, controls, 60);
};

function onItsLastHeart({ run, checkpoint, slimes }: World): void {
  for (const each of [run, checkpoint?.run]) Object.assign(each ?? {}, { hearts: 1, wave: 33 });
  slimes.health.fill(0.1, 0, slimes.end);
}

const winHats: Play = (world, controls) => {
  for (const cabinet of CABINET_IDS)
    controls.apply({ type: 'arcadeScore', cabinet, score: CABINET_PRIZES[cabinet][0] });
  controls.apply({ type: 'dress', kind: 'rancher', hat: 'jester', tint: null });
  botPlays(world, controls, 60);
};

function amongNatives(world: World): void {
  const [{ x, y }] = world.ways[world.map.mainLane];
  for (const { kind, world: home } of ARRIVALS) if (home !== undefined) putEnemy(world, kind, x, y, 1e6);
}

const prestige: Play = (world, controls) => {
  controls.apply({ type: 'prestige' });
  botPlays(world, controls, 900);
};

const winTheVault: Play = (world, controls) => {
  for (const outcome of ['lost', 'sparred', 'won'] as const) controls.apply({ type: 'trial', outcome });
  for (const ware of idsOf(VAULT_WARES)) controls.apply({ type: 'vault', ware });
  botPlays(world, controls, 300);
};

/** An about-turn, a halt and a ring, which between them set off every power. */
const steerHero: Play = (_, controls) => {
  // biome-ignore format: one line
  for (const [x, y] of [[0, -1], [0, 1], [0, 0], [1, 0], [0, -1], [-1, 0], [0, 1]]) {
    controls.apply({ type: 'steer', along: { x: x * FULL_TILT, y: y * FULL_TILT } });
    for (let tick = 0; tick < 24; tick++) controls.step();
  }
};

const withPowers =
  (at: number) =>
  ({ run }: World) =>
    void run.hero?.powers.push(...POWER_CHOICES.map(({ powers }) => powers[at]));

const shopsAndAnswers: Play = (world, controls) => {
  for (const ware of idsOf(KEEPERS_WARES)) controls.apply({ type: 'ware', ware, on: true });
  for (let question = 0; question < 6; question++) controls.apply({ type: 'answer', question, choice: question % 4 });
  botPlays(world, controls, 1500);
};

export const GOLDEN_GAMES: Record<string, () => Replay> = {
  'new-ranch': () => record({ type: 'new', seed: SEED }, bot(5000)),
  arcade: () => record(scenario('biome1'), winHats),
  challenge: () => record({ type: 'challenge', challenge: 'potLuck' }, bot(1800)),
  daily: () => record({ type: 'daily', seed: SEED }, bot(600)),
  wave10: () => record(scenario('wave10'), bot(1500)),
  wave15: () => record(scenario('wave15'), bot(900)),
  wave20: () => record(scenario('wave20'), bot(900)),
  wave25: () => record(scenario('wave25'), bot(900)),
  wave30: () => record(scenario('wave30'), bot(600)),
  wave40: () => record(scenario('wave40'), bot(1500)),
  vault: () =>
    record(scenario('biome1'), winTheVault, ({ profile }) => Object.assign(profile.cellar, { trophies: 50 })),
  keepers: () =>
    record(scenario('biome1'), shopsAndAnswers, ({ profile }) => Object.assign(profile.cellar, { corks: 500 })),
  natives: () => record(scenario('late-game'), bot(600), amongNatives),
  'last-world': () => record(scenario('biome3'), bot(900)),
  'every-bonus': () => record(scenario('late-game'), bot(600), withEveryBonus),
  'any-commands': () =>
    record(scenario('wave15'), anyCommands, ({ run }) =>
      Object.assign(run.purse, { tokens: 1e5, essence: 1e4, points: 30 }),
    ),
  defeats: () => record(scenario('prestige-ready'), loseTwice, onItsLastHeart),
  ...Object.fromEntries(
    POWER_CHOICES[0].powers.map((power, at) => [
      `hero-${power}`,
      () => record(scenario('late-game'), steerHero, withPowers(at)),
    ]),
  ),
  prestige: () => record(scenario('prestige-ready'), prestige),
  ...Object.fromEntries(
    PLAYED_MAPS.map((map) => [
      `map-${map}`,
      () => record({ type: 'scenario', scenario: 'late-game', seed: SEED, map }, bot(600)),
    ]),
  ),
};
