import { COMBINATIONS, type CombinationId } from '../../../content/maps/combinations.ts';
// Who comes down each lane of a wave.

import { VICTORY_WAVE } from '../../../content/bosses.ts';
import { ENEMIES, type EnemyKind } from '../../../content/enemies.ts';
import { HERD } from '../../../content/herd.ts';
import { COMPOSING, THEME_IDS, THEMES, type ThemeId, TRAIT_WAVES } from '../../../content/themes.ts';
import type { TraitId } from '../../../content/traits.ts';
import { ARRIVALS } from '../../../content/waves.ts';
import type { Stream } from '../maths/random.ts';
import { below, chance, random, shuffle } from '../maths/random.ts';

export interface Marcher {
  kind: EnemyKind;
  trait: TraitId | null;
  also?: TraitId;
}

export const arrivedBy = (wave: number, biome: number) =>
  ARRIVALS.filter(({ fromWave, world = biome }) => wave >= fromWave && (world === biome || wave > VICTORY_WAVE));

export function drawKind(stream: Stream, wave: number, biome: number): EnemyKind {
  const arrived = arrivedBy(wave, biome);
  let roll = random(stream) * arrived.reduce((sum, { weight }) => sum + weight, 0);
  const drawn = arrived.find(({ weight }) => {
    roll -= weight;
    return roll < 0;
  });
  return (drawn ?? arrived[0]).kind;
}

/** Minions march by themselves once their King has fallen. */
const MINIONS_FROM_WAVE = 11;

const isReady = (theme: ThemeId, wave: number): boolean =>
  THEMES[theme].pattern.every(
    (kind) => wave >= (kind === 'minion' ? MINIONS_FROM_WAVE : (ENEMIES[kind].arrives?.fromWave ?? 0)),
  );

const arrivalOf = (theme: ThemeId) => ENEMIES[THEMES[theme].pattern[0]].arrives;
const isNative = (theme: ThemeId): boolean => arrivalOf(theme)?.world !== undefined;

export interface LaneTheme {
  theme: ThemeId;
  /** The share of the theme's bearers that have its trait. */
  bearers: number;
  combination?: CombinationId;
}

/** No two lanes ask the same question. A new trait comes alone, and so does at most one that no wild slime answers. */
export function drawThemes(stream: Stream, wave: number, lanes: number, known: readonly TraitId[]): LaneTheme[] {
  const debut = TRAIT_WAVES.includes(wave);
  const foreign = known.slice(HERD.wildStrains);
  const asked = debut
    ? known.slice(-1)
    : shuffle(stream, [...known.slice(0, HERD.wildStrains), ...shuffle(stream, [...foreign]).slice(0, 1)]);
  const ready = shuffle(
    stream,
    THEME_IDS.filter((theme) => !isNative(theme) && isReady(theme, wave)),
  );
  const plain = ready.filter((theme) => !THEMES[theme].trait);
  const themes = Array.from({ length: lanes }, (_, at): LaneTheme => {
    const trait = at < asked.length && (debut || chance(stream, COMPOSING.traitChance)) ? asked[at] : null;
    const theme = (trait && ready.find((id) => THEMES[id].trait === trait)) ?? plain[at % plain.length];
    return { theme, bearers: debut || (trait && foreign.includes(trait)) ? COMPOSING.fewBearers : 1 };
  });
  return shuffle(stream, themes);
}

/** Gives one lane to a world's own enemy: always on the wave of its arrival, and now and then after. A new trait, or a pair, keeps its lane. */
export function addNativeTheme(stream: Stream, themes: LaneTheme[], wave: number, biome: number): void {
  const arrived = arrivedBy(wave, biome).map(({ kind }) => kind);
  const natives = THEME_IDS.filter(
    (theme) => isNative(theme) && isReady(theme, wave) && arrived.includes(THEMES[theme].pattern[0]),
  );
  const newcomer = natives.find((theme) => arrivalOf(theme)?.fromWave === wave);
  if (natives.length === 0 || (!newcomer && !chance(stream, COMPOSING.nativeChance))) return;
  const plain = themes.findIndex(({ theme }) => !THEMES[theme].trait);
  if (plain < 0 && (TRAIT_WAVES.includes(wave) || themes[0].combination)) return;
  themes[Math.max(0, plain)] = { theme: newcomer ?? natives[below(stream, natives.length)], bearers: 1 };
}

export const weightOf = (kind: EnemyKind): number =>
  ENEMIES[kind].pack ? COMPOSING.bodyHp : Math.max(COMPOSING.leastHp, ENEMIES[kind].hp);

/** Heavy kinds come in smaller numbers. `drawOther` gives one from outside the theme. */
export function fillLane(
  stream: Stream,
  { theme, bearers, combination }: LaneTheme,
  bodies: number,
  drawOther: () => EnemyKind,
): Marcher[] {
  const { pattern, trait = null } = THEMES[theme];
  const column: Marcher[] = [];
  let [left, place, owed] = [bodies * COMPOSING.bodyHp, 0, 1 - bearers];
  do {
    const follower = column.length > 0 && chance(stream, COMPOSING.camp);
    const kind = follower ? drawOther() : pattern[place++ % pattern.length];
    if (kind === pattern[0]) owed += bearers;
    const bears = owed > 0.999;
    if (bears) owed--;
    const also = bears && combination && COMBINATIONS[combination].traits[1];
    column.push({ kind, trait: bears ? trait : null, ...(also && { also }) });
    left -= weightOf(kind);
  } while (left > weightOf(pattern[place % pattern.length]) / 2);
  return column;
}

/** A kind's first wave always has one. */
export function addNewcomers(stream: Stream, columns: Marcher[][], wave: number, biome: number): void {
  for (const { kind, fromWave } of arrivedBy(wave, biome)) {
    if (fromWave === wave) columns[below(stream, columns.length)].splice(1, 0, { kind, trait: null });
  }
}
