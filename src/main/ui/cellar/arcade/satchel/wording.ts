import type { Foe, Outlook } from '../../../../../arcade/satchel/fight.ts';
import { actOf, atLevel, FIGHT_TICKS_PER_SECOND, type Gear, specOf } from '../../../../../arcade/satchel/gear.ts';
import { RELICS } from '../../../../../content/relics.ts';

const seconds = (ticks: number): string => `${(ticks / FIGHT_TICKS_PER_SECOND).toFixed(1)} s`;
const VERBS = { hit: 'Hits for', block: 'Blocks', heal: 'Heals' };

export const OUTLOOKS: Record<Outlook, string> = { safe: 'Looks safe', close: 'Looks close', hopeless: 'Looks grim' };

export const nameOf = ({ kind, level }: Gear): string => `${RELICS[kind].name}${level > 1 ? `, level ${level}` : ''}`;

export function effectOf(gear: Gear, all: Gear[]): string {
  const act = actOf(gear, all);
  if (act?.does === 'thorns') return `Pricks for ${act.amount} when you are bitten.`;
  if (act) return `${VERBS[act.does]} ${act.amount} every ${seconds(act.everyTicks)}.`;
  const { gives, amount } = specOf(gear.kind).boost ?? { gives: 'plus', amount: 0 };
  const sum = atLevel(amount, gear.level);
  return `What it touches ${gives === 'plus' ? `does +${sum}` : `is ${sum}% ${gives === 'power' ? 'stronger' : 'faster'}`}.`;
}

/** A word or a figure, small enough for a badge. */
export function badgeOf(gear: Gear, all: Gear[]): string {
  const { boost } = specOf(gear.kind);
  if (!boost) return `${actOf(gear, all)?.amount}`;
  return `${boost.gives === 'haste' ? '»' : '+'}${atLevel(boost.amount, gear.level)}${boost.gives === 'plus' ? '' : '%'}`;
}

export function knackOf({ knack, amount, bite, everyTicks }: Foe): string {
  const knacks = {
    none: '',
    swift: ' Swift: thorns suit it.',
    armoured: ` Armour takes ${amount} off each hit.`,
    shielded: ` A shield stops ${amount} hits.`,
    regenerating: ` Each bite heals it ${amount}.`,
  };
  return `Bites ${bite} every ${seconds(everyTicks)}.${knacks[knack]}`;
}

/** What the packed relics do in a second against this foe, once any shield is down. */
export function ratesOf(all: Gear[], foe: Foe): { attack: number; defence: number } {
  const rates = { attack: 0, defence: 0 };
  for (const gear of all) {
    const act = gear.at && actOf(gear, all);
    if (!act) continue;
    const perSecond = FIGHT_TICKS_PER_SECOND / (act.everyTicks || foe.everyTicks);
    if (act.does === 'block' || act.does === 'heal') rates.defence += act.amount * perSecond;
    else rates.attack += Math.max(1, act.amount - (foe.knack === 'armoured' ? foe.amount : 0)) * perSecond;
  }
  return rates;
}
