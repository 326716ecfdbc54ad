import { bossOf } from '../../../content/bosses.ts';
import { CHAMPION, ENEMIES, type EnemyKind } from '../../../content/enemies.ts';
import type { Field } from '../../../content/maps/field.ts';
import { holdsAt } from '../../../content/maps/spec.ts';
import { COMPOSING, STRAY_THREATS } from '../../../content/themes.ts';
import { ticks } from '../../../content/time.ts';
import type { TraitId } from '../../../content/traits.ts';
import {
  MAX_BODIES,
  PACKS_FROM_WAVE,
  strengthOf,
  TRIALS,
  WAVE_TIMING,
  WEATHER_IDS,
  WEATHER_RULES,
} from '../../../content/waves.ts';
import type { Stream } from '../maths/random.ts';
import { below, between, chance, createStream, shuffle } from '../maths/random.ts';
import type { Spawn, WavePlan } from '../state/wave-plan.ts';
import { combineTraits } from './combining.ts';
import type { Marcher } from './composing.ts';
import { addNativeTheme, addNewcomers, arrivedBy, drawKind, drawThemes, fillLane } from './composing.ts';
import { traitsBy } from './run-strains.ts';

function sideOf({ map: { sides = [] }, site }: Field, wave: number): readonly number[] | undefined {
  const open = sides.filter(({ when }) => holdsAt(site, when));
  return open[(wave - 1) % open.length]?.lanes;
}

function drawLanes(stream: Stream, wave: number, boss: boolean, field: Field): number[] {
  const most = Math.min(field.lanes.length, wave < 4 ? 1 : wave < 9 ? 2 : 3);
  const { mainLane } = field.map;
  const count = Math.min(most, wave < 14 ? 1 + below(stream, most) : 2 + below(stream, 2));
  const side = sideOf(field, wave);
  if (TRIALS[wave]?.everyLane) return [...(side ?? field.lanes.keys())];
  const drawn = shuffle(stream, [...(side ?? field.lanes.keys())]);
  const lanes = side && field.site.stage > 0 ? drawn : drawn.slice(0, count);
  // A boss takes the main path, and so does the first spider, straight at the first Ranchers.
  if ((boss || wave === 1) && !lanes.includes(mainLane)) lanes.splice(0, side ? lanes.length : 1, mainLane);
  return lanes.sort();
}

/** The first waves come out of one bag, and a trial from its own pattern. */
function drawKinds(stream: Stream, wave: number, biome: number): EnemyKind[] {
  const bodies = bodiesOf(wave);
  const pattern = TRIALS[wave]?.pattern;
  if (pattern) return Array.from({ length: bodies }, (_, index) => pattern[index % pattern.length]);
  const kinds = arrivedBy(wave, biome).flatMap(({ kind, fromWave }) => (fromWave === wave ? [kind] : []));
  for (let wolves = Math.floor(wave / 5); wolves > 0 && kinds.length < bodies; wolves--) kinds.push('wolf');
  while (kinds.length < bodies) kinds.push(drawKind(stream, wave, biome));
  return shuffle(stream, kinds);
}

const bodiesOf = (wave: number): number => TRIALS[wave]?.champions ?? Math.min(MAX_BODIES, strengthOf(wave));

type Due = Omit<Spawn, 'aside' | 'champion'> & { champion?: boolean };

const packSizeOf = (wave: number): number =>
  TRIALS[wave]?.packSize ?? (wave < PACKS_FROM_WAVE ? 1 : Math.min(10, Math.floor(wave / 2.5)));

const windowOf = (bodies: number): number => Math.min(WAVE_TIMING.gapSeconds * bodies, WAVE_TIMING.windowSeconds);

function sendBag(kinds: EnemyKind[], lanes: number[], wave: number, opened: boolean): Due[] {
  const size = packSizeOf(wave);
  return kinds.map((kind, index) => {
    const pack = Math.floor(index / size);
    const seconds = (pack * size * windowOf(kinds.length)) / kinds.length + (index % size) * WAVE_TIMING.huddleSeconds;
    const lane = lanes[(opened ? index + pack : pack) % lanes.length];
    return { kind, trait: null, lane, tick: ticks(seconds), champion: TRIALS[wave]?.champions ? true : undefined };
  });
}

/** On an opened map the lanes are pressed together, each by a file of its own. In a first clearing they take turns. */
function sendColumns(columns: Marcher[][], lanes: number[], wave: number, opened: boolean): Due[] {
  const packs = Math.ceil(bodiesOf(wave) / packSizeOf(wave) / (opened ? 1 : lanes.length));
  const gapSeconds = windowOf(bodiesOf(wave)) / packs;
  const step = opened ? WAVE_TIMING.fileSeconds : WAVE_TIMING.huddleSeconds;
  return columns.flatMap((column, at) =>
    column.map((marcher, index) => {
      const pack = Math.floor((index * packs) / column.length);
      const place = index - Math.ceil((pack * column.length) / packs);
      const turn = opened ? 0 : at / lanes.length;
      return { ...marcher, lane: lanes[at], tick: ticks((pack + turn) * gapSeconds + place * step) };
    }),
  );
}

function drawStrays(stream: Stream, wave: number, field: Field, known: readonly TraitId[]): Due[] {
  const lanes = sideOf(field, wave) ?? [...field.lanes.keys()];
  return STRAY_THREATS.flatMap(
    ({ kind, fromWave, chance: odds, traits = [], championFromWave, moreFromWaves = [] }) => {
      const [trait = null] = shuffle(
        stream,
        known.filter((one) => traits.includes(one)),
      );
      const stray = {
        kind,
        trait,
        lane: lanes[below(stream, lanes.length)],
        tick: ticks(between(stream, 8, 30)),
        champion: championFromWave === undefined ? undefined : wave >= championFromWave,
      };
      const comes = (chance(stream, odds) && wave > fromWave) || wave === fromWave;
      return comes ? [fromWave, ...moreFromWaves].filter((from) => from <= wave).map(() => stray) : [];
    },
  );
}

export function planWave(seed: number, wave: number, biome: number, field: Field): WavePlan {
  const stream = createStream(seed, wave);
  const boss = bossOf(wave, { seed, biome });
  const opened = field.site.stage > 0;
  const drawn = drawLanes(stream, wave, boss !== null, field);
  // On an opened map a boss keeps its escort with it, so that the squads can gather.
  const lanes = opened && boss ? [field.map.mainLane] : drawn;
  const ordinary = boss === null && !TRIALS[wave] && wave >= WEATHER_RULES.fromWave;
  const weather =
    chance(stream, WEATHER_RULES.chance) && ordinary ? WEATHER_IDS[below(stream, WEATHER_IDS.length)] : null;
  const composed = wave >= COMPOSING.fromWave && !TRIALS[wave];
  const drawnThemes = composed ? drawThemes(stream, wave, lanes.length, traitsBy(seed, field.site.map, wave)) : [];
  const themes = composed ? combineTraits(stream, wave, field.site.map, drawnThemes) : [];
  if (composed && !boss) addNativeTheme(stream, themes, wave, biome);
  const columns = themes.map((theme) =>
    fillLane(stream, theme, bodiesOf(wave) / lanes.length, () => drawKind(stream, wave, biome)),
  );
  if (composed) addNewcomers(stream, columns, wave, biome);
  const due = composed
    ? sendColumns(columns, lanes, wave, opened)
    : sendBag(drawKinds(stream, wave, biome), lanes, wave, opened);
  const spawns = [
    ...due,
    ...(ordinary ? drawStrays(stream, wave, field, traitsBy(seed, field.site.map, wave - 1)) : []),
  ]
    .sort((a, b) => a.tick - b.tick)
    .map((spawn) => ({
      ...spawn,
      aside: between(stream, -22, 22),
      champion:
        spawn.champion ?? (chance(stream, CHAMPION.chance) && wave >= CHAMPION.fromWave && !ENEMIES[spawn.kind].pack),
    }));
  return {
    seed,
    wave,
    biome,
    lanes,
    themes: themes.map(({ theme }) => theme),
    combinations: themes.map(({ combination }) => combination ?? null),
    weather,
    boss,
    spawns,
  };
}
