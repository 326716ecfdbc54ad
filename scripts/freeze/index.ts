// Makes the fixtures of the version that is about to be released. Nothing is replaced until all of them have been made.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { RULES_VERSION } from '../../src/protocol/replays.ts';
import { folderOf, refuseIfReleased } from '../archive/releases.ts';
import { runCommand } from '../serve/command.ts';
import { ensureChromium, PLAYWRIGHT } from '../setup/chromium.ts';
import { ROOT } from '../setup/dependencies.mjs';
import { botSaves } from './bot-saves.ts';

const USAGE = `Usage: npm run freeze
Keeps what the built game stores and offers under rules ${RULES_VERSION}, in tests/fixtures. See docs/releasing.md.`;

/** Starts at once, in a process of its own. Says whether it went well. */
async function playInBrowser(folder: string): Promise<boolean> {
  const player = spawn(process.execPath, [PLAYWRIGHT, 'test', '--config=tests/browser/freeze/config.ts'], {
    cwd: ROOT,
    env: { ...process.env, RANCH_FREEZE_TO: folder },
    stdio: 'inherit',
  });
  const [status] = await once(player, 'exit');
  return status === 0;
}

await runCommand(async () => {
  if (parseArgs({ options: { help: { type: 'boolean' } } }).values.help) return console.log(USAGE);
  refuseIfReleased(RULES_VERSION);
  ensureChromium();
  const made = mkdtempSync(join(tmpdir(), 'ranch-freeze-'));
  const played = playInBrowser(made);
  try {
    const saves = botSaves(RULES_VERSION);
    if (!(await played)) throw new Error('The built game could not be played through, so nothing was frozen.');
    const folder = folderOf(RULES_VERSION);
    rmSync(join(ROOT, folder), { recursive: true, force: true });
    cpSync(made, join(ROOT, folder), { recursive: true });
    for (const [name, text] of Object.entries(saves)) writeFileSync(join(ROOT, 'tests/fixtures/saves', name), text);
    console.log(`Froze ${folder} and tests/fixtures/saves/v${RULES_VERSION}-*.`);
  } finally {
    await played;
    rmSync(made, { recursive: true });
  }
});
