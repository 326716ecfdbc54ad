import type { EnemyKind } from '../../content/enemies.ts';
import { ofStage } from '../game.ts';
import { actOf, type Gear } from './gear.ts';

export type Knack = 'none' | 'armoured' | 'shielded' | 'swift' | 'regenerating';

// biome-ignore format: one to a stage
const FOES: [EnemyKind, Knack][] = [
  ['spider', 'none'], ['wolf', 'swift'], ['boar', 'armoured'], ['slimeKing', 'none'], ['moth', 'shielded'],
  ['spitter', 'regenerating'], ['golem', 'armoured'], ['broodMother', 'swift'], ['stalker', 'shielded'],
  ['frostKing', 'armoured'], ['shadowKing', 'swift'], ['oozeRegent', 'regenerating'],
];
const GROWTH = { hp: 1.27, bite: 1.19 };
/** From then on each bite is a quarter harder than the last, so that every fight ends. */
export const RAGE_TICKS = 150;

export interface Foe {
  kind: EnemyKind;
  knack: Knack;
  hp: number;
  bite: number;
  everyTicks: number;
  /** Taken off each hit, hits ignored, or health regained with each bite, according to its knack. */
  amount: number;
}

export const heroHpOf = (stage: number): number => 45 + 5 * stage;

export function foeOf(stage: number): Foe {
  const [kind, knack] = ofStage(FOES, stage);
  let [hp, bite] = [55, 6];
  for (let past = 1; past < stage; past++) [hp, bite] = [hp * GROWTH.hp + 20, bite * GROWTH.bite + 0.6];
  const amount = { none: 0, swift: 0, armoured: stage, shielded: stage, regenerating: Math.round(hp / 25) }[knack];
  const pace = knack === 'swift' ? 0.5 : 1;
  return { kind, knack, hp: Math.round(hp), bite: Math.round(bite * pace), everyTicks: 14 * pace, amount };
}

export interface Standing {
  heroHp: number;
  block: number;
  foeHp: number;
  /** Hits that the foe will still ignore. */
  shield: number;
}

export function standingAt(stage: number): Standing {
  const { hp, knack, amount } = foeOf(stage);
  return { heroHp: heroHpOf(stage), block: 0, foeHp: hp, shield: knack === 'shielded' ? amount : 0 };
}

/** `gear` is the id of the relic that acted. */
export interface Blow extends Standing {
  tick: number;
  does: 'hit' | 'block' | 'heal' | 'thorns' | 'bite';
  amount: number;
  gear?: number;
}

/** The whole fight, blow by blow. There is no luck in it. */
export function fight(all: Gear[], stage: number): Blow[] {
  const foe = foeOf(stage);
  const now = standingAt(stage);
  const acts = all.flatMap((gear) => {
    const act = gear.at && actOf(gear, all);
    return act ? [{ ...act, gear: gear.id, due: act.everyTicks }] : [];
  });
  const blows: Blow[] = [];
  const goesOn = () => now.heroHp > 0 && now.foeHp > 0;
  let { bite } = foe;

  function use({ does, gear, amount }: (typeof acts)[number], tick: number): void {
    if (!goesOn()) return;
    if (does === 'block') now.block += amount;
    else if (does === 'heal') now.heroHp = Math.min(heroHpOf(stage), now.heroHp + amount);
    else if (now.shield > 0) {
      now.shield--;
      amount = 0;
    } else {
      amount = Math.max(1, amount - (foe.knack === 'armoured' ? foe.amount : 0));
      now.foeHp = Math.max(0, now.foeHp - amount);
    }
    blows.push({ ...now, tick, does, amount, gear });
  }

  for (let tick = 1; goesOn(); tick++) {
    for (const act of acts) for (; act.everyTicks > 0 && act.due <= tick; act.due += act.everyTicks) use(act, tick);
    if (tick % foe.everyTicks > 0 || !goesOn()) continue;
    if (tick > RAGE_TICKS) bite = Math.ceil(bite * 1.25);
    const blocked = Math.min(now.block, bite);
    now.block -= blocked;
    now.heroHp = Math.max(0, now.heroHp - bite + blocked);
    if (foe.knack === 'regenerating') now.foeHp = Math.min(foe.hp, now.foeHp + foe.amount);
    blows.push({ ...now, tick, does: 'bite', amount: bite - blocked });
    for (const act of acts) if (act.does === 'thorns') use(act, tick);
  }
  return blows;
}

export type Outlook = 'safe' | 'close' | 'hopeless';
/** The share of its health that the winner of a close fight has left, at most. */
const CLOSE = { hero: 0.2, foe: 0.15 };

/** A close fight may go either way, so that there is still something to watch. */
export function outlookOf(all: Gear[], stage: number): Outlook {
  const blows = fight(all, stage);
  const { heroHp, foeHp } = blows[blows.length - 1];
  if (heroHp > CLOSE.hero * heroHpOf(stage)) return 'safe';
  return foeHp > CLOSE.foe * foeOf(stage).hp ? 'hopeless' : 'close';
}
