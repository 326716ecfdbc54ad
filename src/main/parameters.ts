import { HORDE, SHOW_LINEUP } from '../content/horde.ts';
import { PLAYED_MAPS } from '../content/maps/catalogue/index.ts';
import type { MapId } from '../content/maps/spec.ts';
import { type Origin, SCENARIOS } from '../protocol/engine.ts';
import { armyOf, MAX_UNITS, PRESETS } from './bench-army.ts';
import { RENDER_SCALES } from './render-scales.ts';
import type { Settings } from './settings.ts';

const BENCH = { slimes: PRESETS[0], seconds: 10, maxSeconds: 3600 };
/** Scenarios and the benchmark are the same every time, unless the address gives a seed. */
const PREPARED_SEED = 1;

/** What the address asks for. */
export interface Launch {
  debug: boolean;
  settings: Partial<Pick<Settings, 'backend' | 'quality' | 'renderScale' | 'camera'>>;
  seed: number | null;
  map: MapId | null;
  /** A scenario or the benchmark, neither of which touches the save. */
  prepared: Exclude<Origin, { type: 'new' }> | null;
  benchSeconds: number;
  /** A sentence for each parameter that was ignored, by its name. */
  problems: Record<string, string>;
}

const shortened = (text: string): string => (text.length > 24 ? `${text.slice(0, 24)}…` : text);

export function readParameters(search: string): Launch {
  const query = new URLSearchParams(search);
  const problems: Launch['problems'] = {};

  function read<Value>(name: string, expected: string, parse: (text: string) => Value | undefined): Value | undefined {
    const text = query.get(name);
    if (text === null) return undefined;
    const value = parse(text);
    if (value === undefined) {
      problems[name] = `The address says “${name}=${shortened(text)}”, which was ignored: ${name} must be ${expected}.`;
    }
    return value;
  }

  const oneOf = <const Option extends string>(name: string, options: readonly Option[]) =>
    read(name, options.join(', ').replace(/, ([^,]+)$/, ' or $1'), (text) => options.find((option) => option === text));

  const whole = (name: string, min: number, max: number, expected = `a whole number from ${min} to ${max}`) =>
    read(name, expected, (text) => (/^-?\d+$/.test(text) && +text >= min && +text <= max ? +text : undefined));

  const backend = oneOf('backend', ['webgpu', 'webgl2']);
  const quality = oneOf('quality', ['auto', 'low', 'medium', 'high']);
  const scale = oneOf('scale', RENDER_SCALES.map(String));
  const renderScale = RENDER_SCALES.find((option) => String(option) === scale);
  const camera = oneOf('camera', ['auto', 'follow', 'still']);
  const debug = oneOf('debug', ['1', '0']) === '1';
  const seed = whole('seed', Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER, 'a whole number of at most 15 digits');
  const scenario = oneOf('scenario', [...SCENARIOS, 'horde']);
  const map = oneOf('map', PLAYED_MAPS);
  const slimes = whole('slimes', 0, MAX_UNITS) ?? BENCH.slimes;
  const enemies = whole('enemies', 0, MAX_UNITS) ?? armyOf(slimes).enemies;
  const benchSeconds =
    read('seconds', `a number above 0, up to ${BENCH.maxSeconds}`, (text) =>
      +text > 0 && +text <= BENCH.maxSeconds ? +text : undefined,
    ) ?? BENCH.seconds;

  let prepared: Launch['prepared'] = null;
  if (oneOf('scene', ['bench'])) prepared = { type: 'bench', slimes, enemies, seed: seed ?? PREPARED_SEED };
  else if (scenario === 'horde') {
    prepared = { type: 'horde', lineup: SHOW_LINEUP, seed: seed ?? HORDE.seed, seconds: HORDE.thickSeconds };
    if (map) problems.map = `The address says “map=${map}”, which was ignored: the Horde has a map of its own.`;
  } else if (scenario) prepared = { type: 'scenario', scenario, seed: seed ?? PREPARED_SEED, ...(map && { map }) };

  const settings = {
    ...(backend && { backend }),
    ...(quality && { quality }),
    ...(renderScale && { renderScale }),
    ...(camera && { camera }),
  };
  return { debug, settings, seed: seed ?? null, map: map ?? null, prepared, benchSeconds, problems };
}
