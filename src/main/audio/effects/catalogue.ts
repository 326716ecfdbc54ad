import type { Command, Verdict } from '../../../protocol/commands.ts';
import type { Cue, CueKind, Notice } from '../../../protocol/events.ts';
import { after, scaled, sine, triangle } from '../synth/patch.ts';
import { CELLAR_CUE_SOUNDS, CELLAR_SOUNDS } from './cellar.ts';
import { FOE_SOUNDS } from './foes.ts';
import { HATCH_SOUNDS, HERD_JINGLES, HERD_SOUNDS, soundOfPet } from './herd.ts';
import { HERO_SOUNDS } from './hero.ts';
import { JINGLES, STINGERS } from './jingles.ts';
import { bloop, bubbling, coins, knock, tick, whoosh } from './materials.ts';
import { POWER_SOUNDS } from './powers.ts';
import { RANCH_SOUNDS } from './ranch.ts';
import { SLIME_SOUNDS } from './slimes.ts';
import { type Sound, soft, sound, tuned } from './sound.ts';
import { STRAIN_SOUNDS, soundOfStrainHit } from './strains.ts';
import { STRUCTURE_SOUNDS } from './structures.ts';
import { TRAIT_SOUNDS } from './traits.ts';
import { TRIAL_SOUNDS } from './trial.ts';
import { VALLEY_SOUNDS } from './valley.ts';

/** A list holds one sound for each value of the cue's `detail`. Null is silent on purpose. */
export const CUE_SOUNDS: Record<CueKind, Sound | Sound[] | null> = {
  ...SLIME_SOUNDS,
  ...FOE_SOUNDS,
  ...POWER_SOUNDS,
  ...RANCH_SOUNDS,
  ...STRUCTURE_SOUNDS,
  ...VALLEY_SOUNDS,
  ...STRAIN_SOUNDS,
  ...TRAIT_SOUNDS,
  ...HERD_SOUNDS,
  ...HERO_SOUNDS,
  cellar: CELLAR_CUE_SOUNDS,
  defeat: STINGERS.defeat,
  enemyHealed: null, // The moth is heard once for all that it heals.
};

/** Null is silent on purpose. */
export const NOTICE_SOUNDS: Partial<Record<Notice['type'], Sound | null>> = {
  wild: HERD_JINGLES.wild,
  studJoins: HERD_JINGLES.welcome,
  theft: null, // The thief has cues of its own.
  calledEarly: JINGLES.tip,
  unlocked: JINGLES.unlock,
  milestone: JINGLES.achievement,
  newEnemy: JINGLES.omen,
  newTrait: JINGLES.omen,
  story: JINGLES.page,
  tale: JINGLES.page,
  newCombination: JINGLES.omen,
  fusion: JINGLES.discovery,
  keystoneOpens: JINGLES.unlock,
  mastery: JINGLES.levelUp,
  goldenSlime: JINGLES.windfall,
  away: JINGLES.windfall,
  freeRancher: JINGLES.arrival,
  restocked: JINGLES.arrival,
  tempoLost: JINGLES.setback,
  sign: JINGLES.setback,
  overtime: JINGLES.setback,
  contractDone: JINGLES.taskDone,
  achievement: JINGLES.achievement,
  medal: JINGLES.achievement,
  prize: JINGLES.treasure,
  promoted: JINGLES.levelUp,
  pedlar: JINGLES.visitor,
  relic: JINGLES.treasure,
  cosmetic: JINGLES.treasure,
  synergy: JINGLES.discovery,
  bossFell: STINGERS.bossFell,
  victory: STINGERS.victory,
  newLife: STINGERS.prestige,
  // These come with a cue of the same name.
  waveCleared: null,
  bossWarning: null,
  rally: null,
  valleyOpens: null,
  defeat: null,
};

const buzz = (hz: number) => triangle([hz, hz * 0.92], 0.12, { hold: 0.5, lowpassHz: [900], flutterHz: 48 });

export const HAND_SOUNDS = {
  ...HATCH_SOUNDS,
  press: soft(sound('answer', bloop(540, 0.045), scaled(0.25, tick(2400, 0.012)))),
  bought: tuned('answer', scaled(0.6, knock(400)), after(0.02, coins(1175, 1568))),
  sold: tuned('answer', coins(1568, 1047), after(0.15, scaled(0.6, knock(300)))),
  refused: sound('answer', buzz(233), after(0.12, buzz(185))),
  ordered: soft(sound('answer', sine([392, 523], 0.07), after(0.06, sine([523, 659], 0.1)))),
  planted: sound('answer', scaled(0.5, whoosh([1900, 700], 0.1)), after(0.07, knock(210))),
  scattered: sound(
    'answer',
    sine([1250, 1700, 1300], 0.22, { hold: 0.7, flutterHz: 34 }),
    after(0.12, bubbling(5, 520, 0.9, 0.04)),
  ),
} satisfies Record<string, Sound>;

const { bought, sold, ordered, planted, scattered } = HAND_SOUNDS;

// biome-ignore format: grouped by sound
const COMMAND_SOUNDS: Partial<Record<Command['type'], Sound>> = {
  buy: bought, evolve: bought, merge: bought, restock: bought, food: bought, pen: bought, train: bought, learn: bought,
  skill: bought, build: bought, upgrade: bought, gene: bought, buySlot: bought, vault: bought,
  sell: sold,
  move: ordered, dismiss: ordered, squad: ordered, enlist: ordered, balance: ordered, recruitTo: ordered,
  flag: planted, relocate: planted, fillSlot: planted, oath: planted, dress: planted, chooseMap: planted, loadout: planted,
  scatter: scattered,
  openPath: JINGLES.discovery,
};

/** These are sent as the pointer moves, so a refusal is not the player's mistake. */
const NEVER_SCOLDED: readonly Command['type'][] = ['cursor', 'steer', 'collect', 'away'];

export function soundOfCue({ kind, detail, value, tick }: Cue): Sound | null {
  if (kind === 'strainHit') return soundOfStrainHit(detail, tick);
  if (kind === 'studPetted') return soundOfPet(value);
  const sounds = CUE_SOUNDS[kind];
  return Array.isArray(sounds) ? (sounds[detail] ?? sounds[0]) : sounds;
}

export function soundOfNotice(notice: Notice): Sound | null {
  if (notice.type === 'newLife' && notice.by === 'ascension') return STINGERS.ascension;
  if (notice.type === 'newLife' && notice.by === 'startOver') return STINGERS.freshStart;
  if (notice.type === 'studJoins' && notice.discovery) return HERD_JINGLES.newBreed;
  const listed = NOTICE_SOUNDS[notice.type];
  return listed === undefined ? JINGLES.news : listed;
}

export function soundOfVerdict({ type }: Command, verdict: Verdict): Sound | null {
  if (verdict.ok) return COMMAND_SOUNDS[type] ?? null;
  return NEVER_SCOLDED.includes(type) ? null : HAND_SOUNDS.refused;
}

/** Every sound once, with a name, the first to be needed first. */
export function allSounds(): Map<Sound, string> {
  const names = new Map<Sound, string>();
  for (const [name, sounds] of Object.entries({
    ...HAND_SOUNDS,
    ...TRIAL_SOUNDS,
    ...CUE_SOUNDS,
    ...JINGLES,
    ...HERD_JINGLES,
    ...STINGERS,
    ...CELLAR_SOUNDS,
  })) {
    if (Array.isArray(sounds))
      for (const [detail, variant] of sounds.entries()) names.set(variant, `${name} ${detail}`);
    else if (sounds) names.set(sounds, name);
  }
  return names;
}
