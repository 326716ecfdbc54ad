import { ABILITIES, ABILITY_IDS } from '../../../content/abilities.ts';
import { WAVE_PAY } from '../../../content/economy.ts';
import { ENEMIES, type EnemyKind } from '../../../content/enemies.ts';
import { OUTPOST_KINDS } from '../../../content/fixtures.ts';
import type { IconName } from '../../../content/icons.ts';
import { SLIME_KINDS } from '../../../content/slimes.ts';
import type { View } from '../../../protocol/view.ts';
import { hasBanners, spareBanner, standingSquads } from '../../banners.ts';
import { enemyIcon } from '../../enemy-icon.ts';
import { outpostsText, pathsText } from '../../lanes.ts';
import { counted } from '../format.ts';
import { wardTextOf } from '../ward-text.ts';
import { traitAdviceOf } from './trait-advice.ts';

export interface DefeatAdvice {
  icon: IconName;
  cause: string;
  /** At most three, the most promising first. */
  advice: string[];
}

const COUNTERS: Partial<Record<EnemyKind, string>> = {
  wolf: 'Wolves run straight past a thin line. Keep a few slimes at the gate, or build a barrier there.',
  boar: 'Boars trample a crowd of weak slimes. Spread out, and merge or evolve your Ranchers.',
  gnat: 'Any hit swats a gnat, so hit often: more slimes, Splash or Chain Spark.',
  golem: 'Golems crush the strong as easily as the weak. Meet them with numbers.',
  moth: 'Mark the moths first, or set a kind to target support first.',
  spitter: 'Mark the spitters, or out-range them with Crystals.',
  lobber: 'Lobbers outrange a huddle. Mark one, or march a squad at it.',
  corruptedSlime: 'Each Corrupted Slime becomes a crowd. Meet them far out, with Volt, Splash or a Cannon Tower.',
  doorman: 'A Doorman’s door stops shots from ahead. Post a squad beside the path, or send Shadows.',
  tortoise: 'Shots glance off a Burr Tortoise. Evolve Shadows, or give that squad Acid.',
  puffball: 'Pop Puffballs while they are among their friends. Range does it: Crystals, or the knolls.',
  crow: 'A tower cannot fire under a Rust Crow. Stand a squad by your towers, and mark the crow.',
  toad: 'Drag a slime off a toad’s tongue, or make the toad let go with Frost or Slam.',
  charmEater: 'Charm Eaters grow on abilities that you hoard. Cast as soon as one opens its mouth.',
  stalker: 'Tap a Stalker to mark it, and everyone can see it.',
};

/** Who took most of the last hearts. */
function culpritOf(raiders: EnemyKind[]): { kind: EnemyKind; hearts: number } | undefined {
  return raiders
    .map((kind) => ({ kind, hearts: raiders.filter((other) => other === kind).length }))
    .sort((a, b) => b.hearts - a.hearts)[0];
}

/** What tokens can buy, of what the player has met. */
function waresOf({ offers }: View): string {
  const wares = [
    'slimes',
    offers.pen.lockedBy === null && offers.pen.refusal !== 'maxed' && 'a larger pen',
    offers.training.damage.lockedBy === null && 'training',
  ];
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(wares.filter((ware) => ware !== false));
}

const hasFullPurse = ({ purse, wave }: View): boolean => purse.tokens >= WAVE_PAY.tokensPerWave * wave.number;

/** No lesson asks for a Warrior, so this may be the first that a player hears of their use. */
function frailtyOf({ army, offers, rewards }: View): string | undefined {
  const fighters = SLIME_KINDS.filter(
    (kind) => kind !== 'breeder' && (army.kinds[kind].count > 0 || rewards.journal.fallenKinds.includes(kind)),
  );
  if (offers.recruits.warrior.lockedBy !== null || fighters.length !== 1 || fighters[0] !== 'rancher') return undefined;
  return 'Ranchers alone cannot hold a line. Buy Warriors: they are far tougher, and hold enemies still.';
}

function remedyForNumbers(view: View): string | undefined {
  if (view.prestige.open) return 'This life may have gone as far as it can. Prestige, and come back stronger.';
  if (view.wave.number === 1) return 'Catch babies for tokens, and buy a Rancher before the wave.';
  // Whoever has not spent their pay has no need of more.
  return hasFullPurse(view) ? undefined : `Fall back a few waves, and spend their pay on ${waresOf(view)}.`;
}

/** Means that lay unused when the house fell. */
function neglectOf(view: View): string[] {
  const { purse, offers, army, abilities, rewards, herd } = view;
  const canBuy = (some: Record<string, { refusal: unknown }>) =>
    Object.values(some).some(({ refusal }) => refusal === null);
  const charged = ABILITY_IDS.find((id) => abilities[id].charges > 0 && abilities[id].hasCaster);
  const breeders = army.kinds.breeder.count;
  return [
    canBuy(offers.skills) && `You had ${counted(purse.points, 'Slime Point')} to spend. Learn a skill.`,
    hasFullPurse(view) && `You fell with a full purse. Buy ${waresOf(view)} before the wave.`,
    rewards.pedlar.waiting > 0 && 'The Pedlar is still waiting, with a free relic.',
    herd.wild !== null &&
      herd.studs.length < herd.room &&
      'A wild slime is waiting at the gate, with a strain to give.',
    herd.studs.length > 1 &&
      herd.nests.every(({ pair }) => pair.length === 0) &&
      'No nest has a pair in it. Two studs would breed you a stronger leader.',
    purse.essence >= offers.evolutions.veteran.one.amount * 3 &&
      offers.evolutions.veteran.lockedBy === null &&
      'Your essence is doing nothing in the jar. Evolve somebody.',
    charged && `${ABILITIES[charged].name} was charged, and never cast.`,
    breeders > 3 && breeders * 2 > army.capacity && 'Most of the pen is Breeders, who do not fight. Release a few.',
  ].filter((advice) => typeof advice === 'string');
}

/** Where enemies fed on their way, and what would have stopped them. */
function feastOf(view: View): { cause: string; remedy: string } | undefined {
  const reached = OUTPOST_KINDS.filter((kind) => view.structures.some((one) => one.kind === kind && one.reached));
  if (reached.length === 0) return undefined;
  const lanes = view.wave.watch.filter(({ outpost }) => outpost && reached.includes(outpost)).map(({ lane }) => lane);
  const paths = lanes.length > 0 ? pathsText(view, lanes) : 'each path';
  const tooFew = standingSquads(view.army).length < view.wave.watch.length && spareBanner(view.army) !== undefined;
  return {
    cause: ` They had feasted at ${outpostsText(reached)}.`,
    remedy: tooFew
      ? `The wave had more paths than you had squads. Plant a spare banner, and hold ${paths} short of the outposts.`
      : `Hold ${paths} farther out, so that the fight is over before it reaches an outpost.`,
  };
}

type DefeatCause = 'boss' | 'stampede' | 'overrun' | 'leak';

function defeatCauseOf({ army, wave, boss, rewards }: View, culprit: EnemyKind): DefeatCause {
  if (boss?.kind === culprit) return 'boss';
  const fighters = army.count - army.kinds.breeder.count;
  if (rewards.journal.fallen * 2 >= fighters) return 'overrun';
  return wave.weather === 'stampede' ? 'stampede' : 'leak';
}

/** The likely cause of a defeat, and what to try. */
export function defeatAdviceOf(view: View): DefeatAdvice {
  const { boss, rewards } = view;
  const { kind, hearts } = culpritOf(rewards.journal.raiders) ?? { kind: 'spider', hearts: 0 };
  const { name } = ENEMIES[kind];
  const { fallen } = rewards.journal;
  const suspect = `Chief suspect: ${name}, with ${counted(hearts, 'heart')}.`;
  const [cause, remedy] = {
    boss: [
      `The ${name} reached the house with ${boss && Math.ceil((100 * boss.hp) / boss.maxHp)}% HP left.`,
      'Mark the boss, and when the ground turns red, Scatter or drag your slimes clear.',
    ],
    stampede: [`A stampede ran straight past. ${suspect}`, 'Only barriers stop a stampede. Build one at the gate.'],
    overrun: [
      `${fallen > 0 ? `You were overrun, and lost ${counted(fallen, 'slime')}` : 'Nobody was on guard'}. ${suspect}`,
      remedyForNumbers(view),
    ],
    leak: [
      `They slipped past your line. ${suspect}`,
      hasBanners(view.army)
        ? 'Put a squad on every path of the forecast.'
        : 'Put the army where the paths meet, in reach of every lane.',
    ],
  }[defeatCauseOf(view, kind)];
  const [neglected, ...others] = neglectOf(view);
  const feast = feastOf(view);
  const blamed = boss?.kind === kind ? undefined : traitAdviceOf(view);
  const advice = [
    frailtyOf(view),
    boss ? wardTextOf(boss.kind)?.advice : undefined,
    ...(blamed?.advice ?? []),
    feast?.remedy,
    neglected,
    COUNTERS[kind],
    remedy,
    ...others,
  ];
  return {
    icon: blamed ? `trait-${blamed.trait}` : enemyIcon(kind),
    cause: (blamed?.cause ?? cause) + (feast?.cause ?? ''),
    advice: advice.filter((line) => line !== undefined).slice(0, 3),
  };
}
