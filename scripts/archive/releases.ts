interface Release {
  /** Without it, the release is the last commit that changed its fixtures, which stays true if history is rewritten. */
  commit?: string;
  /** What its archived rules export, by that commit's paths. It is written when they are archived. */
  entry?: string;
}

/** By rules version. To be listed here is to be released. */
export const RELEASES: Record<string, Release | undefined> = {
  1: {
    commit: '18589f6',
    entry: `
      import { safeParse } from 'valibot';
      import { SnapshotSchema } from './src/worker/save/schema/index.ts';
      export const check = (data) => safeParse(SnapshotSchema, data, { abortEarly: true });
      export { ABILITY_IDS } from './src/content/abilities.ts';
      export { CUE_KINDS } from './src/protocol/events.ts';
      export { apply } from './src/worker/sim/commands/apply.ts';
      export { createWorld, restoreWorld } from './src/worker/sim/create.ts';
      export { hashOf } from './src/worker/sim/state/hash.ts';
      export { createDailyProfile } from './src/worker/sim/state/profile.ts';
      export { snapshotOf } from './src/worker/sim/state/snapshot.ts';
      export { step } from './src/worker/sim/step.ts';`,
  },
  2: {},
};

export const folderOf = (version: number | string): string => `tests/fixtures/released/v${version}`;

/** For whatever would write over the record of a version. */
export function refuseIfReleased(version: number): void {
  if (!RELEASES[version]) return;
  throw new Error(`Rules ${version} are released. Archive them and raise RULES_VERSION first: see docs/releasing.md.`);
}
