import { readdirSync, readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { unseal } from '../envelope.ts';
import { SAVE_VERSION } from '../index.ts';
import type { Tree } from '../schema/tree.ts';
import { byName, type Naming, TODAY, VERSION_1 } from './by-name.ts';
import { accepted } from './games.ts';

export const fixture = (path: string): string => readFileSync(`tests/fixtures/${path}`, 'utf8');

/** Every version of the rules that has fixtures: those released, and the next once `npm run freeze` has made them. */
export const FROZEN_VERSIONS = readdirSync('tests/fixtures/released')
  .filter((name) => /^v\d+$/.test(name))
  .map((name) => Number(name.slice(1)))
  .sort((a, b) => a - b);

interface Facts {
  naming: Naming;
  /** By the names of their files. */
  exports: Record<string, object>;
  replays?: Record<string, object>;
  /** Which exports `browser-storage.json` holds, and its best time in the Horde. */
  storage?: { ranch: string; challenge: string; daily: string; hordeSeconds: number };
}

export function factsAbout(version: number): Facts {
  const facts = JSON.parse(fixture(`released/v${version}/facts.json`));
  if (version > 1) return facts;
  const { replay: _, ...exports } = facts;
  return { naming: VERSION_1, exports };
}

export const AGES = ['early', 'middle', 'late'] as const;

const botSavesOf = (version: number) => AGES.map((age) => `saves/v${version}-${age}.txt`);
export const exportsOf = (version: number) =>
  Object.entries(factsAbout(version).exports).map(([name, facts]) => ({
    version,
    path: `released/v${version}/${name}.txt`,
    facts,
  }));
export const savesOf = (version: number) => [...exportsOf(version).map(({ path }) => path), ...botSavesOf(version)];

export const EXPORTS = FROZEN_VERSIONS.flatMap(exportsOf);
export const BOT_SAVES = FROZEN_VERSIONS.flatMap(botSavesOf);
export const FROZEN_SAVES = FROZEN_VERSIONS.flatMap(savesOf);

/** A frozen save's version and data, as they were written. */
export function opened(path: string) {
  const save = unseal('save', SAVE_VERSION, fixture(path));
  if (!save.ok) throw new Error(save.reason);
  return save;
}

/** What a frozen save meant when it was written: no migration, legend or schema of today's has a part in it. */
export function meaningThen(path: string): Tree {
  const { legend: _, ...state } = opened(path).data as Tree;
  return byName(state, factsAbout(Number(/\/v(\d+)/.exec(path)?.[1])).naming);
}

export const meaningToday = (text: string): Tree => byName(accepted(text).snapshot, TODAY);

const isBlank = (value: unknown): boolean => (Array.isArray(value) ? value.every(isBlank) : !value);

/** All that a frozen save holds today and did not then, blanks apart. With `meaningThen`, it pins the whole state. */
export function gainedSince(save: string): Tree {
  const then = meaningThen(save);
  const gained = Object.entries(meaningToday(fixture(save))).filter(([path, value]) =>
    path in then ? !isDeepStrictEqual(value, then[path]) : !isBlank(value),
  );
  return Object.fromEntries(gained);
}
