import { describe, expect, it } from 'vitest';
import { ACHIEVEMENT_IDS, ACHIEVEMENTS, MEDALS, RANKS } from '../../../../content/achievements.ts';
import { BREED_IDS } from '../../../../content/breeds.ts';
import { CONTRACTS } from '../../../../content/contracts.ts';
import { BOSS_KINDS } from '../../../../content/enemies.ts';
import { purebred } from '../../../../content/genomes.ts';
import { COAT_IDS } from '../../../../content/herd.ts';
import { OATH_IDS } from '../../../../content/oaths.ts';
import { RELIC_IDS, RELICS } from '../../../../content/relics.ts';
import { CODE_WORDS, RIDDLES } from '../../../../content/riddles.ts';
import { SKILL_IDS } from '../../../../content/skills.ts';
import { SYNERGY_IDS } from '../../../../content/synergies.ts';
import { TINT_IDS } from '../../../../content/wardrobe.ts';
import { crownChampion } from '../../effects/spawn.ts';
import { giveTrait } from '../../effects/traits.ts';
import { cosmeticsOnOffer, relicsOnOffer } from '../../formulas/pedlar.ts';
import * as t from '../../testing/index.ts';
import { beginBreak } from '../waves/break.ts';

const { order, winWave, putArmy, putEnemy, putSlime, kill } = t;

const take = (world, kind, value = 1) =>
  order(world, { type: 'collect', ids: [world.pickups.id[t.putPickup(world, kind, value)]] });
const buy = (world) => order(world, { type: 'buy', kind: 'rancher', count: 1 });

function winAt(world, wave) {
  beginBreak(world, wave, 10);
  winWave(world);
}

function prestige(world, command = { type: 'prestige' }) {
  Object.assign(world.run.statistics, { bestWave: 20, crownsGathered: 5 });
  order(world, command);
}

/** Keeps a baby with these looks out of a clutch of one. */
function hatch(world, genome, { coat = null, mutated = false, generation = 2 } = {}) {
  world.run.herd.nests[0].clutch = { babies: [{ genome, coat, mutated }], parents: [], generation };
  order(world, { type: 'keep', nest: 0, baby: 0 });
}

/** A squad of this genome fights a dummy with a trait. */
function fightAs(world, genome) {
  hatch(world, genome);
  putArmy(world, { warrior: 12 });
  t.play(world, 0.1);
  const dummy = t.putDummy(world);
  giveTrait(world, dummy, 'shielded');
  t.play(world, 15);
}

/** For each statistic, the play that brings it to `n` from just short of that. */
const DEEDS = {
  bestWave: winAt,
  wavesCleared: winWave,
  flawlessWaves: winWave,
  closeShaves(world) {
    world.run.hearts = 2;
    putEnemy(world, 'spider', 400, 380);
    t.playUntil(world, () => world.run.hearts === 1);
    winWave(world);
  },
  wavesCalledEarly(world) {
    order(world, { type: 'callWave' });
    winWave(world);
  },
  defeats: t.loseWave,
  kills: (world) => kill(world, putEnemy(world, 'spider')),
  champions(world) {
    const row = putEnemy(world, 'spider');
    crownChampion(world, row);
    kill(world, row);
  },
  markedKills(world) {
    const row = putEnemy(world, 'spider');
    order(world, { type: 'mark', id: world.enemies.id[row] });
    kill(world, row);
  },
  victories: (world) => winAt(world, 40),
  kings: (world) => winAt(world, 10),
  crownsGathered: (world) => take(world, 'crown'),
  babies: (world) => take(world, 'baby'),
  goldenBabies: (world) => take(world, 'goldenBaby'),
  goldenSlimes: (world) => take(world, 'goldenSlime'),
  bestStreak: (world) => Array.from({ length: 12 }, () => take(world, 'baby')),
  essenceGathered: (world) => take(world, 'essence'),
  tokensEarned: (world) => take(world, 'baby'),
  peakTokens: (world, n) => take(world, 'baby', n),
  peakSlimes(world, n) {
    putArmy(world, { rancher: n - 1 });
    world.run.extraCapacity = n;
    buy(world);
  },
  slimesBought: buy,
  slimesLost(world) {
    world.slimes.health[putSlime(world, 'rancher')] = 0;
  },
  merges(world) {
    putArmy(world, { rancher: 5 });
    order(world, { type: 'merge', count: 1 });
  },
  moves: (world) => order(world, { type: 'flag', to: { x: 300, y: 250 } }),
  casts(world) {
    Object.assign(world.run.abilities.sentry, { owned: true, charges: 1 });
    order(world, { type: 'cast', ability: 'sentry' });
  },
  built: (world) => order(world, { type: 'build', kind: 'barrier', at: { x: 300, y: 250 } }),
  penLevel(world, n) {
    Object.assign(world.run, { penLevel: n - 1, purse: { ...world.run.purse, tokens: 100_000 } });
    order(world, { type: 'pen' });
  },
  skills(world, n) {
    for (const skill of SKILL_IDS.slice(0, n)) order(world, { type: 'skill', skill });
  },
  trainingLevels(world, n) {
    world.run.training.health = n - 1;
    order(world, { type: 'train', training: 'damage', count: 1 });
  },
  wildsKept(world) {
    world.run.herd.wilds.push('forest');
    order(world, { type: 'adopt', choice: 0 });
  },
  babiesKept: (world) => hatch(world, purebred('ember')),
  clutches(world) {
    for (const strain of ['ember', 'rime']) hatch(world, purebred(strain));
    order(world, { type: 'pair', nest: 0, studs: [1, 2] });
    winWave(world);
  },
  hybridsKept: (world) => hatch(world, ['ember1', 'rime1']),
  mutantsKept: (world) => hatch(world, purebred('ember'), { mutated: true }),
  bestRank: (world, n) => hatch(world, purebred('ember', n)),
  bestGeneration: (world, n) => hatch(world, purebred('ember'), { generation: n }),
  breedsKnown(world, n) {
    for (const breed of BREED_IDS.slice(1, n)) world.profile.herdBook[breed] = 1;
    hatch(world, purebred('ember'));
  },
  coatsKnown(world, n) {
    world.profile.coatsKnown = COAT_IDS.slice(1, n);
    hatch(world, purebred('ember'), { coat: COAT_IDS[0] });
  },
  pets(world) {
    hatch(world, purebred('ember'));
    order(world, { type: 'pet', stud: 1 });
  },
  traitsUndone: (world) => fightAs(world, purebred('volt')),
  breedMoves: (world) => fightAs(world, ['volt1', 'honey1']),
  contracts(world) {
    world.run.contract = {
      id: 'babies',
      number: 1,
      wave: 1,
      from: world.run.statistics[CONTRACTS.babies.statistic],
      amount: 1,
    };
    take(world, 'baby');
  },
  relics(world, n) {
    winAt(world, 3 * n);
    while (world.run.relics.length < n) order(world, { type: 'relic', relic: relicsOnOffer(world)[0] });
  },
  curses(world, n) {
    world.run.relics = RELIC_IDS.filter((id) => RELICS[id].curse).slice(0, n - 1);
    winAt(world, 39);
    while (world.run.relics.length < n) {
      order(world, { type: 'relic', relic: relicsOnOffer(world).find((id) => RELICS[id].curse) ?? null });
    }
  },
  riddles(world) {
    winAt(world, 6);
    order(world, { type: 'say', words: RIDDLES[0].words[0] });
  },
  codeWords(world) {
    winAt(world, 3);
    order(world, { type: 'say', words: CODE_WORDS[0].words[0] });
  },
  cosmetics(world, n) {
    world.profile.wardrobe = ['party', ...TINT_IDS].slice(0, n - 1);
    winAt(world, 3);
    order(world, { type: 'cosmetic', cosmetic: cosmeticsOnOffer(world)[0] });
  },
  synergies(world, n) {
    world.profile.synergiesKnown = SYNERGY_IDS.filter((id) => id !== 'eclipse').slice(0, n - 1);
    putSlime(world, 'shadow', 380);
    putSlime(world, 'elite', 420);
  },
  prestiges: (world) => prestige(world),
  genesEarned: (world) => prestige(world),
  oathsKept(world, n) {
    world.run.oaths = OATH_IDS.slice(0, n);
    winAt(world, 20);
  },
  mutations(world) {
    world.profile.victorious = true;
    world.profile.geneLevels.ascension = 1;
    prestige(world, { type: 'ascend', mutation: 'echo' });
  },
};

function doDeed(world, { statistic, atLeast }) {
  const [family, kind] = statistic.split('.');
  if (!kind) DEEDS[statistic](world, atLeast);
  else if (family === 'kills') kill(world, BOSS_KINDS.includes(kind) ? t.putBoss(world, kind) : putEnemy(world, kind));
  else {
    putSlime(world, kind === 'veteran' ? 'warrior' : 'veteran');
    order(world, { type: 'evolve', to: kind, count: 1 });
  }
}

const lacking = (id, open = t.atBreak, wave = 1) =>
  open({
    wave,
    purse: { essence: 500, points: 99 },
    profile: { achievements: ACHIEVEMENT_IDS.filter((other) => other !== id) },
  });

describe('achievements', () => {
  it('number at least sixty, with no two alike', () => {
    const goals = new Set(ACHIEVEMENT_IDS.map((id) => JSON.stringify(ACHIEVEMENTS[id].goal)));
    expect(goals.size).toBe(ACHIEVEMENT_IDS.length);
    expect(goals.size).toBeGreaterThanOrEqual(60);
  });

  it.each(ACHIEVEMENT_IDS)('%s is earned by the deed that completes it', (id) => {
    const { goal, prize } = ACHIEVEMENTS[id];
    const world = lacking(id);
    world.profile.statistics[goal.statistic] = goal.atLeast - 1;
    t.play(world, 0.5);
    expect(world.profile.achievements).not.toContain(id);
    doDeed(world, goal);
    t.play(world, 0.5);
    expect(world.profile.achievements).toContain(id);
    expect(prize === undefined || world.profile.wardrobe.includes(prize)).toBe(true);
  });

  it('wait until the fight is over', () => {
    const world = lacking('goldenSlime', t.arena);
    take(world, 'goldenSlime');
    t.play(world, 1);
    expect(world.profile.achievements).not.toContain('goldenSlime');
    winWave(world);
    expect(world.profile.achievements).toContain('goldenSlime');
  });

  it('pay their bounty exactly once, however often the wave is retried', () => {
    const world = lacking('defeat', t.atBreak, 8);
    const paid = t.gainIn(world, 'tokens', () => {
      for (let attempt = 0; attempt < 3; attempt++) {
        t.loseWave(world);
        order(world, { type: 'retry' });
      }
    });
    expect(paid).toBe(400 * MEDALS.bronze);
  });

  it('promote the player once for each rank', () => {
    const world = t.atBreak();
    take(world, 'baby', RANKS[2].tokens);
    t.play(world, 1);
    expect(world.notices.filter(({ type }) => type === 'promoted')).toMatchObject([{ rank: 2 }]);
  });
});
