import { describe, expect, it } from 'vitest';
import { recordOf } from '../../content/catalogue.ts';
import { GENE_IDS, GENES } from '../../content/genes.ts';
import { PICKUP_KINDS } from '../../content/pickups.ts';
import { EVOLUTIONS, SLIMES } from '../../content/slimes.ts';
import { MAX_COUNT } from '../../protocol/commands.ts';
import { viewOf } from '../view/index.ts';
import { capacityOf } from './formulas/army.ts';
import { kingCrowns } from './formulas/prestige.ts';
import {
  arena,
  biteOn,
  blowOf,
  essenceFrom,
  gainIn,
  kill,
  loseWave,
  lying,
  newRun,
  next,
  only,
  order,
  play,
  putArmy,
  putBoss,
  putDummy,
  putPickup,
  putSlime,
  refusal,
  slimesOf,
  tokensASecond,
  winWave,
} from './testing/index.ts';

/** A measure of play without a gene and with it. */
const around = (gene, level, measure, open = arena) => [0, level].map((at) => measure(open({ genes: { [gene]: at } })));
const atStart = (gene, level, measure) => around(gene, level, measure, (past) => newRun(past));
const near = (...values) => values.map((value) => expect.closeTo(value, 1));
const ratio = ([without, withIt]) => withIt / without;

describe('genes that change how a run starts', () => {
  it('Fast Start: 3 more Ranchers a level, with room made for them', () => {
    expect(atStart('fastStart', 2, (world) => slimesOf(world, 'rancher').length)).toEqual([2, 8]);
    expect(atStart('fastStart', 2, (world) => viewOf(world).army.capacity)).toEqual([5, 9]);
  });

  it('Insight: Slime Points to begin with, which can be spent at once', () => {
    const [without, withIt] = atStart('insight', 2, (world) => world.run.purse.points);
    expect(withIt - without).toBe(2 * GENES.insight.modifiers[0].add);
    const learnt = (world) => refusal(world, { type: 'skill', skill: 'thickSkin' });
    expect(atStart('insight', 2, learnt)).toEqual(['locked', null]);
  });

  it('Starting Elite: an Elite a level, with its Slam', () => {
    const elites = (world) => [slimesOf(world, 'elite').length, world.run.abilities.slam.owned];
    expect(atStart('startingElite', 2, elites)).toEqual([
      [0, false],
      [2, true],
    ]);
  });

  it('Head Start: wave 6, then 11, with the rewards of the waves skipped', () => {
    const [first, sixth, eleventh] = [0, 1, 2].map((headStart) => newRun({ genes: { headStart } }).run);
    expect([first.wave, sixth.wave, eleventh.wave]).toEqual([1, 6, 11]);
    expect([sixth.purse.tokens, eleventh.purse.tokens]).toEqual([50 + 50 * 15, 50 + 50 * 55]);
    expect([sixth.purse.points, eleventh.purse.points]).toEqual([5, 10 + 3]);
    expect(sixth.purse.essence).toBeGreaterThan(0);
    expect(sixth.unlocks).toContain('upgrades');
  });

  it('Head Start: the skipped King’s crowns wait for the next King, so losing at once earns nothing', () => {
    const quitter = newRun({ genes: { headStart: 2 } });
    expect(quitter.run.wave).toBe(11);
    loseWave(quitter);
    expect(gainIn(quitter, 'genes', () => order(quitter, { type: 'startOver' }))).toBe(0);
    const world = newRun({ genes: { headStart: 2 } });
    while (world.run.wave <= 20) winWave(world);
    expect(lying(world, 'crown')).toBe(6);
  });

  it.each(['crystal', 'shadow'])('the %s path: open from wave 1, with +50% damage for that kind alone', (path) => {
    expect(atStart(`${path}Path`, 1, (world) => world.run.unlocks.includes(path))).toEqual([false, true]);
    expect(ratio(around(`${path}Path`, 1, (world) => blowOf(world, path)))).toBeCloseTo(1.5);
    expect(ratio(around(`${path}Path`, 1, (world) => blowOf(world, 'veteran')))).toBe(1);
  });
});

describe('genes that change the economy', () => {
  it('Pen Discount: 20% off a level', () => {
    const price = (world) => -gainIn(world, 'tokens', () => order(world, { type: 'pen' }));
    expect(around('penDiscount', 3, price)).toEqual([100, 40]);
  });

  it('Token Boost: +25% passive tokens a level', () => {
    const income = (world) => {
      putArmy(world, { breeder: 2 });
      return tokensASecond(world);
    };
    expect(around('tokenBoost', 4, income)).toEqual(near(1, 2));
  });

  it('Essence Drop: +50% a level', () => {
    expect(ratio(around('essenceDrop', 3, (world) => essenceFrom(world)))).toBeCloseTo(2.5);
  });

  it('King Loot: 2 more crowns a level', () => {
    const crowns = (world) => {
      kill(world, putBoss(world, 'slimeKing'));
      return lying(world, 'crown');
    };
    expect(around('kingLoot', 2, crowns, (past) => arena({ ...past, wave: 10 }))).toEqual([3, 7]);
  });

  it('Max Slimes: room for 10 more a level', () => {
    const bought = (world) => {
      order(world, { type: 'buy', kind: 'rancher', count: MAX_COUNT });
      return world.slimes.count;
    };
    expect(around('maxSlimes', 2, bought)).toEqual([5, 25]);
  });

  const leftLying = (world) => {
    for (const kind of ['baby', 'essence', 'crown', 'heart']) putPickup(world, kind);
    const caught = only(play(world, 2), 'collected');
    return caught.map(({ detail }) => PICKUP_KINDS[detail]);
  };

  it('Baby Magnet: gathers babies only', () => {
    expect(around('babyMagnet', 1, leftLying)).toEqual([[], ['baby']]);
  });

  it('Auto-Collect: gathers every drop', () => {
    expect(around('autoCollect', 1, leftLying)).toEqual([[], ['baby', 'essence', 'crown', 'heart']]);
  });
});

describe('genes that change the army', () => {
  it('Vigor: more HP and damage, its levels adding', () => {
    const [health, damage] = GENES.vigor.modifiers.map(({ percent }) => 1 + (3 * percent) / 100);
    expect(ratio(around('vigor', 3, (world) => biteOn(world).hp))).toBeCloseTo(health);
    expect(ratio(around('vigor', 3, (world) => blowOf(world)))).toBeCloseTo(damage);
  });

  it('Instant Evolution: a fed slime fights on without a pause', () => {
    const pause = (world) => {
      world.run.purse.essence = 200;
      world.slimes.readiness[putSlime(world, 'veteran')] = 1;
      putDummy(world);
      order(world, { type: 'mark', id: world.enemies.id[0] });
      order(world, { type: 'evolve', to: 'elite', count: 1 });
      return next(world, 'slimeAttacks').seconds;
    };
    expect(around('evolutionSpeed', 1, pause)).toEqual(near(EVOLUTIONS.elite.seconds, 0));
  });

  it('Slime Aura: more HP', () => {
    const factor = 1 + GENES.slimeAura.modifiers[0].percent / 100;
    expect(ratio(around('slimeAura', 1, (world) => biteOn(world).hp))).toBeCloseTo(factor);
  });

  it('Gene Mastery: numeric bonuses are 25% stronger, and the others unchanged', () => {
    const mastered = (genes) => ({ genes: { ...genes, geneMastery: 1 } });
    expect(tokensASecond(arena({ ...mastered({ tokenBoost: 4 }), run: { penLevel: 1 } }))).toBeCloseTo(2.25);
    expect(newRun(mastered({ headStart: 2 })).run.wave).toBe(11);
  });

  it.each([
    ['fastStart', (world) => world.slimes.count],
    ['startingElite', (world) => slimesOf(world, 'elite').length],
    ['insight', (world) => world.run.purse.points],
    ['maxSlimes', capacityOf],
    ['kingLoot', (world) => kingCrowns(world, 10)],
  ])('Gene Mastery: adds to the count of %s at every level', (gene, measure) => {
    for (let level = 1; level <= GENES[gene].maxLevel; level++) {
      const [plain, mastered] = [0, 1].map((geneMastery) => measure(newRun({ genes: { [gene]: level, geneMastery } })));
      expect(mastered - plain).toBe(Math.max(1, Math.floor((level * GENES[gene].modifiers[0].add) / 4)));
    }
  });

  it.each([
    ['babyMagnet', 'autoRanch', 'babyValue', 1.2],
    ['autoCollect', 'autoRanch', 'babyValue', 1.2],
    ['autoCollect', 'essenceMagnet', 'essenceDrop', 1.1],
  ])('%s does the work of %s, which raises %s instead', (gene, skill, stat, factor) => {
    const worth = (genes, skills) => arena({ genes, run: { skills } }).stats[stat];
    expect([worth({}, [skill]), worth({ [gene]: 1 }, []), worth({ [gene]: 1 }, [skill])]).toEqual([1, 1, factor]);
  });

  it('Ascension: lets a victor ascend', () => {
    const ascended = (world) => refusal(world, { type: 'ascend', mutation: 'echo' });
    const victor = (past) => arena({ ...past, profile: { victorious: true } });
    expect(around('ascension', 1, ascended, victor)).toEqual(['locked', null]);
  });
});

describe('the Gene Lab', () => {
  it('has 25 genes, fifteen at fixed prices and level caps', () => {
    expect(GENE_IDS).toHaveLength(25);
    expect(Object.fromEntries(GENE_IDS.map((id) => [id, [GENES[id].genes, GENES[id].maxLevel]]))).toMatchObject({
      fastStart: [5, 5],
      penDiscount: [7, 3],
      tokenBoost: [8, 4],
      babyMagnet: [10, 1],
      essenceDrop: [10, 3],
      maxSlimes: [10, 10],
      evolutionSpeed: [12, 1],
      kingLoot: [20, 3],
      crystalPath: [15, 1],
      shadowPath: [15, 1],
      startingElite: [25, 3],
      autoCollect: [30, 1],
      geneMastery: [50, 1],
      slimeAura: [40, 1],
      ascension: [100, 1],
    });
  });

  it('sells level n at n times the price, up to the cap', () => {
    const world = arena({ profile: { genes: 100 } });
    const buy = () => gainIn(world, 'genes', () => order(world, { type: 'gene', gene: 'penDiscount' }));
    expect([buy(), buy(), buy()]).toEqual([-7, -14, -21]);
    expect(refusal(world, { type: 'gene', gene: 'penDiscount' })).toBe('maxed');
  });

  it.each([
    ['essenceDrop', ['fastStart', 'tokenBoost']],
    ['maxSlimes', ['penDiscount']],
    ['evolutionSpeed', ['babyMagnet']],
    ['crystalPath', ['essenceDrop']],
    ['shadowPath', ['essenceDrop']],
    ['startingElite', ['maxSlimes', 'evolutionSpeed']],
    ['autoCollect', ['kingLoot']],
    ['geneMastery', ['crystalPath']],
    ['slimeAura', ['shadowPath', 'startingElite']],
    ['ascension', ['autoCollect', 'geneMastery', 'slimeAura']],
  ])('sells %s only after all of %j', (gene, required) => {
    const buying = (owned) =>
      refusal(newRun({ genes: recordOf(owned, () => 1), profile: { genes: 100 } }), { type: 'gene', gene });
    for (const missing of required) expect(buying(required.filter((id) => id !== missing))).toBe('prerequisite');
    expect(buying(required)).toBeNull();
  });
});

describe('gene slots', () => {
  function withLab(genes) {
    const world = arena({ genes, purse: { crowns: 40 }, run: { penLevel: 1 } });
    world.profile.statistics.genesEarned = 1;
    return world;
  }

  it('cost 1, 1, 2, 2, 3, 3, 4, 4 and 5 crowns, and end with the ninth, since nine genes can fill one', () => {
    const world = withLab();
    const prices = Array.from({ length: 9 }, () => -gainIn(world, 'crowns', () => order(world, { type: 'buySlot' })));
    expect(prices).toEqual([1, 1, 2, 2, 3, 3, 4, 4, 5]);
    expect(refusal(world, { type: 'buySlot' })).toBe('maxed');
  });

  it('give one free level, even past the cap', () => {
    const world = withLab({ tokenBoost: 4 });
    order(world, { type: 'buySlot' });
    order(world, { type: 'fillSlot', slot: 0, gene: 'tokenBoost' });
    expect(tokensASecond(world)).toBeCloseTo(2.25);
  });

  it('each hold a different gene that is owned and has levels', () => {
    const world = withLab({ tokenBoost: 1, babyMagnet: 1 });
    const fill = (slot, gene) => refusal(world, { type: 'fillSlot', slot, gene });
    order(world, { type: 'buySlot' });
    expect([fill(0, 'tokenBoost'), fill(1, 'tokenBoost')]).toEqual([null, 'locked']);
    order(world, { type: 'buySlot' });
    expect([fill(1, 'tokenBoost'), fill(1, 'babyMagnet'), fill(1, 'vigor')]).toEqual(['badSlot', 'badSlot', 'badSlot']);
  });
});

describe('a path gene bought during a wave', () => {
  it('stays open after a retry, since the gene is kept', () => {
    const world = newRun({ genes: { essenceDrop: 1 }, profile: { genes: 15 } });
    order(world, { type: 'gene', gene: 'crystalPath' });
    loseWave(world);
    order(world, { type: 'retry' });
    expect(world.run.unlocks).toContain('crystal');
  });
});

describe('a path opened with crowns', () => {
  it('costs three, stays open in later runs, and gives no bonus', () => {
    const world = arena({ purse: { crowns: 4 } });
    expect(gainIn(world, 'crowns', () => order(world, { type: 'openPath', path: 'shadow' }))).toBe(-3);
    expect(blowOf(world, 'shadow')).toBe(SLIMES.shadow.damage);
    loseWave(world);
    order(world, { type: 'startOver' });
    refusal(world, { type: 'beginRun' });
    expect(world.run.unlocks).toEqual(['shadow']);
  });
});
