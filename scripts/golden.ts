// Renews what the tests expect of today's rules, and of today's reading of frozen saves.

import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { RULES_VERSION } from '../src/protocol/replays.ts';
import { writeReplay } from '../src/worker/replay/file.ts';
import { GOLDEN_GAMES } from '../src/worker/replay/testing/golden-games.ts';
import { FROZEN_SAVES, gainedSince } from '../src/worker/save/testing/released.ts';
import { refuseIfReleased } from './archive/releases.ts';
import { runCommand } from './serve/command.ts';
import { ROOT } from './setup/dependencies.mjs';

const FOLDER = join(ROOT, 'tests/fixtures/golden');

/** A line to a path, so that a diff shows what a migration has changed. */
function migratedSaves(): string {
  const saves = FROZEN_SAVES.flatMap((path) => {
    const lines = Object.entries(gainedSince(path)).map(([at, value]) => `\n    "${at}": ${JSON.stringify(value)}`);
    return lines.length > 0 ? `  "${path}": {${lines.join(',')}\n  }` : [];
  });
  return `{\n${saves.join(',\n')}\n}`;
}

await runCommand(async () => {
  refuseIfReleased(RULES_VERSION);
  const files: Record<string, string> = { 'migrated.json': migratedSaves() };
  for (const [name, play] of Object.entries(GOLDEN_GAMES)) files[`${name}.txt`] = await writeReplay(play());
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(FOLDER, name), `${text}\n`);
  console.log(`Renewed ${Object.keys(files).length} files in tests/fixtures/golden.`);
});
