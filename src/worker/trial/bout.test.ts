import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { TICKS_PER_SECOND, ticks } from '../../content/time.ts';
import {
  COMBO,
  DAZE,
  ODDS,
  PURSE,
  SIDES,
  TRIAL,
  TRIAL_ATTACK_IDS,
  TRIAL_ATTACKS,
  TRIAL_PHASES,
} from '../../content/trial.ts';
import { threaten } from './attacks.ts';
import { armyFactorOf, hurtKing } from './blows.ts';
import { stepBout } from './bout.ts';
import { createBout, isOver } from './state.ts';
import { press, SWING_TICKS } from './taps.ts';
import { attentive, flawless, holding, idle } from './testing/players.ts';

const MIGHT = 300;

function run(bout, count, player?) {
  for (let tick = 0; tick < count && !isOver(bout); tick++) {
    const aim = player?.(bout);
    if (player && aim !== bout.held) press(bout, aim);
    stepBout(bout, () => bout.terms.might / TICKS_PER_SECOND);
  }
  return bout;
}

/** At its first tick of fighting. */
const begun = (terms = {}) =>
  run(
    createBout({ health: MIGHT * 1e4, might: MIGHT, tap: 1, warning: 1, seed: 1, ...terms }),
    ticks(TRIAL.countdownSeconds),
  );
/** With no attack but one that the test asks for. */
const calm = (state = {}, terms = {}) => Object.assign(begun(terms), { calmTicks: 1e6, ...state });
const playOut = (terms, player) => run(begun(terms), 1e4, player);
const eventsOf = (bout, type) => bout.events.filter((event) => event.type === type);

function under(attack, player, state = {}) {
  const bout = calm(state);
  threaten(bout, attack);
  while (bout.threat) run(bout, 1, player);
  return Object.assign(bout, { stopTicks: 0, calmTicks: 1e6, held: null });
}

function tapDamage(bout, aim = 'king') {
  Object.assign(bout, { events: [], swingTicks: 0 });
  press(bout, aim);
  return eventsOf(run(bout, 1), 'hit')[0].damage;
}

describe('the clock', () => {
  it('counts down first, and nothing hurts him meanwhile', () => {
    const bout = run(createBout(begun().terms), ticks(TRIAL.countdownSeconds) - 1, holding);
    expect(bout).toMatchObject({ stage: 'countdown', hp: bout.maxHp, clockTicks: ticks(TRIAL.seconds) });
  });

  it('ends the bout when it runs out, and stands still during a hit-stop', () => {
    const bout = run(calm({ clockTicks: 10, stopTicks: 5 }), 5, holding);
    expect(bout).toMatchObject({ clockTicks: 10, hp: bout.maxHp });
    expect([run(bout, 9).stage, run(bout, 1).stage]).toEqual(['fight', 'lost']);
  });
});

describe('taps', () => {
  it('do as well held as tapped at any speed', () => {
    const tapping = (every) => {
      const bout = calm();
      for (let tick = 0; tick < 150; tick++) {
        if (tick % every === 0) for (const aim of ['king', null] as const) press(bout, aim);
        run(bout, 1);
      }
      return bout.dealt.taps;
    };
    const held = run(calm(), 150, holding).dealt.taps;
    expect([1, 2, SWING_TICKS].map(tapping)).toEqual([held, held, held]);
    expect(tapping(SWING_TICKS * 2)).toBeLessThan(held);
  });

  it('hit harder with each tier of the combo, and with the Vault’s help', () => {
    const plain = tapDamage(calm());
    for (const { from, factor } of COMBO.tiers) expect(tapDamage(calm({ combo: from })) / plain).toBeCloseTo(factor);
    expect(tapDamage(calm({}, { tap: 2 }))).toBe(plain * 2);
  });

  it('lose their combo after a rest, but not while an attack is coming', () => {
    const bout = run(calm(), 20, holding);
    expect(run(bout, ticks(COMBO.lapseSeconds), idle)).toMatchObject({ combo: 0, bestCombo: 20 / SWING_TICKS });
    expect(under('guard', idle, { combo: 9, lapseTicks: 1 }).combo).toBe(9);
  });

  it('are the same share of the damage at any strength', () => {
    const [weak, strong] = [1, 1e12].map((might) => playOut({ might, health: might * 100 }, flawless));
    expect(weak.dealt.taps / weak.maxHp).toBeGreaterThan(0.5);
    expect(strong.dealt.taps / strong.maxHp).toBeCloseTo(weak.dealt.taps / weak.maxHp, 2);
  });

  it('reach a target even when the hold on the King resumes within the tick', () => {
    const bout = run(calm(), 2, holding);
    threaten(bout, 'goo');
    for (const aim of [bout.threat.targets[0], 'king']) press(bout, aim);
    expect(run(bout, 1).dodged).toBe(1);
  });
});

describe('phases', () => {
  it('each add time, and no blow skips one', () => {
    const bout = calm();
    for (let phase = 1; phase < TRIAL_PHASES.length; phase++) {
      hurtKing(bout, 'army', bout.maxHp);
      expect(bout).toMatchObject({ phase, clockTicks: ticks(TRIAL.seconds + phase * TRIAL.phaseSeconds) });
      expect(bout.hp / bout.maxHp).toBeCloseTo(1 - phase / TRIAL_PHASES.length);
    }
    hurtKing(bout, 'army', bout.maxHp);
    expect(bout).toMatchObject({ stage: 'won', hp: 0, dealt: { army: bout.maxHp } });
  });

  it.each(TRIAL_PHASES.map((spec, phase) => ({ ...spec, phase })))('$name has its own way to be hurt', (spec) => {
    const { phase, army, armyPerTier = 0, taps, softSpot = taps } = spec;
    const plain = tapDamage(calm());
    expect(armyFactorOf(calm({ phase }))).toBe(army);
    expect(armyFactorOf(calm({ phase, combo: COMBO.tiers[2].from }))).toBeCloseTo(army + 2 * armyPerTier);
    expect(tapDamage(calm({ phase })) / plain).toBeCloseTo(taps);
    const bout = run(calm({ phase }), 1);
    expect(tapDamage(bout, bout.softSpot ?? 'left') / plain).toBeCloseTo(softSpot);
  });

  it('move the soft spot about', () => {
    const bout = calm({ phase: TRIAL_PHASES.findIndex(({ softSpot }) => softSpot) });
    const seen = new Set(Array.from({ length: 25 }, () => run(bout, 30).softSpot));
    expect([...seen].sort()).toEqual([...SIDES].sort());
  });
});

describe('attacks', () => {
  it('all come before any comes again', () => {
    const warned = eventsOf(playOut({}, flawless), 'warned').map(({ attack }) => attack);
    expect(warned.slice(0, 4).sort()).toEqual([...TRIAL_ATTACK_IDS].sort());
  });

  it.each(TRIAL_ATTACK_IDS)('the %s lands on one who only holds, and is dodged by one who answers', (attack) => {
    expect(under(attack, holding)).toMatchObject({ dodged: 0, suffered: 1, dazedTicks: 0 });
    const bout = under(attack, attentive());
    expect(bout).toMatchObject({ dodged: 1, suffered: 0, ailmentTicks: { goo: 0, guard: 0, tax: 0 } });
    expect(armyFactorOf(bout)).toBe(DAZE.factor);
  });

  it('the Toll cuts the combo and the clock', () => {
    const { warnSeconds, clockSeconds } = TRIAL_ATTACKS.toll;
    const bout = under('toll', holding, { combo: 50 });
    expect(bout.combo).toBe(0);
    expect(bout.clockTicks).toBeLessThan(ticks(TRIAL.seconds - clockSeconds));
    expect(bout.clockTicks).toBeGreaterThan(ticks(TRIAL.seconds - clockSeconds - warnSeconds));
  });

  it('goo weakens taps alone, the Guard everything, and both wear off', () => {
    const plain = tapDamage(calm());
    const { goo, guard } = TRIAL_ATTACKS;
    for (const [attack, taps, army] of [
      ['goo', goo.taps, 1],
      ['guard', guard.through, guard.through],
    ] as const) {
      const bout = under(attack, idle);
      expect(tapDamage(bout) / plain).toBeCloseTo(taps);
      expect(armyFactorOf(bout)).toBe(army);
      run(bout, ticks(TRIAL_ATTACKS[attack].seconds), idle);
      expect([tapDamage(bout), armyFactorOf(bout)]).toEqual([plain, 1]);
    }
  });

  it('the Tax drains the purse, which is otherwise thrown at him', () => {
    expect(run(calm(), ticks(PURSE.seconds) + 1).dealt.purse).toBe(MIGHT * PURSE.mightSeconds);
    const bout = under('tax', idle, { purse: 0.5 });
    const { purse } = bout;
    expect(run(bout, 30).purse).toBeCloseTo(purse - 1 / PURSE.seconds);
  });

  it('are seen coming for longer with the Vault’s help', () => {
    const [plain, helped] = [1, 2].map((warning) => eventsOf(playOut({ warning }, idle), 'warned').length);
    expect(helped).toBeLessThan(plain);
    const bout = calm({}, { warning: 2 });
    threaten(bout, 'goo');
    expect(bout.threat.ticks).toBe(ticks(2 * TRIAL_ATTACKS.goo.warnSeconds));
  });
});

describe('a whole bout', () => {
  const winsOf = (mightSeconds, player) =>
    [1, 2, 3, 4, 5].filter((seed) => playOut({ health: MIGHT * mightSeconds, seed }, player()).stage === 'won').length;

  it('goes as the odds on its card say', () => {
    const [easy, fair, close, hard] = ODDS.map(({ upTo }) => upTo);
    expect(winsOf(easy, () => holding)).toBe(5);
    expect(winsOf(fair, () => holding)).toBe(0);
    expect(winsOf(close, attentive)).toBe(5);
    expect(winsOf(hard, attentive)).toBe(0);
    expect(winsOf(hard, () => flawless)).toBeGreaterThan(0);
  });

  it('ends whatever is pressed, with its figures in range', () => {
    const aims = fc.array(fc.constantFrom(null, 'king', 'purse', ...SIDES), { minLength: 1, maxLength: 60 });
    fc.assert(
      fc.property(aims, fc.nat(), fc.integer({ min: 1, max: 300 }), (presses, seed, mightSeconds) => {
        let at = 0;
        const bout = playOut({ seed, health: MIGHT * mightSeconds }, () => presses[(at++ >> 2) % presses.length]);
        const { army, taps, purse } = bout.dealt;
        expect(bout.stage).toBe(bout.hp === 0 ? 'won' : 'lost');
        expect(army + taps + purse + bout.hp).toBeCloseTo(bout.maxHp);
        expect(eventsOf(bout, 'won').length + eventsOf(bout, 'lost').length).toBe(1);
      }),
    );
  });
});
