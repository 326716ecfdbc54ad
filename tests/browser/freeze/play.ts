// Plays the built game, and writes what it exports and stores into the folder that `npm run freeze` names.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { describeCommands, fieldsOf } from '../../../scripts/freeze/surface.ts';
import { CHALLENGE_WORDS } from '../../../src/content/honours/challenge-words.ts';
import { CHALLENGE_IDS } from '../../../src/content/honours/challenges.ts';
import { RULES_VERSION } from '../../../src/protocol/replays.ts';
import { createScenario } from '../../../src/worker/origins/scenarios.ts';
import { verified } from '../../../src/worker/replay/testing/plays.ts';
import { TODAY } from '../../../src/worker/save/testing/by-name.ts';
import { factsOf } from '../../../src/worker/save/testing/facts.ts';
import { saveOf } from '../../../src/worker/save/testing/games.ts';
import { hashOf } from '../../../src/worker/sim/state/hash.ts';
import { gamepadOn } from '../support/gamepad.ts';
import { expect, test } from '../support/index.ts';
import {
  button,
  dialog,
  downloadedBy,
  exported,
  fromMenu,
  importSave,
  neverRun,
  openRanch,
  SMALL,
  status,
  step,
  stored,
} from '../support/saves.ts';
import { belongingsOf, lateRanch } from './late-ranch.ts';
import { type Twin, twinOf } from './twin.ts';

const CHALLENGE = CHALLENGE_IDS.at(-1);
const HORDE_SECONDS = 3;
/** The clock stands still, so no time away is paid, and the daily run is always the same. */
const NOW = new Date('2027-01-01T12:00:00Z');

const facts = { exports: {}, replays: {}, storage: {}, naming: TODAY };
const views = [];

const keep = (name: string, text: string) => writeFileSync(join(process.env.RANCH_FREEZE_TO, name), `${text}\n`);
const view = (page: Page) => page.evaluate(() => window.ranch.view());
const closeDialogs = (page: Page) =>
  expect(async () => {
    if (await page.getByRole('dialog').count()) await page.keyboard.press('Escape');
    expect(await page.getByRole('dialog').count()).toBe(0);
  }).toPass({ timeout: 30_000 });

/** Three levels deep, a line to a value, so that the file can be read and stays short. */
function inLines(value: unknown, indent = ''): string {
  if (indent.length === 6 || value?.constructor !== Object) return JSON.stringify(value);
  const lines = Object.entries(value).map(([key, inner]) => `\n${indent}  "${key}": ${inLines(inner, `${indent}  `)}`);
  return `{${lines.join(',')}\n${indent}}`;
}

async function keepExport(page: Page, name: string, { world }: Twin): Promise<void> {
  keep(`${name}.txt`, await exported(page));
  facts.exports[name] = structuredClone(factsOf(world));
  views.push(await view(page));
}

async function keepReplay(page: Page, name: string, { world, moments }: Twin): Promise<void> {
  await closeDialogs(page);
  await fromMenu(page, 'Replays');
  const text = await downloadedBy(dialog(page, 'Replays').getByRole('button', { name: 'Export' }).first());
  const verification = await verified(text);
  expect(verification).toMatchObject({ ok: true, whole: true, rules: RULES_VERSION });
  keep(`${name}.txt`, text);
  facts.replays[name] = { verification, hash: hashOf(world), moments: [...moments] };
  await closeDialogs(page);
}

async function changeSettings(page: Page, pad: Awaited<ReturnType<typeof gamepadOn>>): Promise<void> {
  await fromMenu(page, 'Settings');
  const choices = { 'Render scale': '65%', Motion: 'Reduced', 'Interface size': '115%', 'Number notation': '1.50e6' };
  for (const [name, label] of Object.entries(choices))
    await page.getByRole('combobox', { name }).selectOption({ label });
  await page.getByLabel('Music volume').fill('25');
  await page.getByText('Keyboard', { exact: true }).click();
  await button(page, 'Pause Space').click();
  await expect(page.getByText('Press a key')).toBeVisible();
  await page.keyboard.press('J');
  await pad.plug(true);
  await page.getByText('Gamepad', { exact: true }).click();
  await page.getByLabel('Swap the sticks on the field').check();
  await page
    .getByRole('button', { name: /^Call the wave early/ })
    .first()
    .click();
  await expect(page.getByText('Press a button', { exact: true })).toBeVisible();
  await pad.press('L3');
  await expect
    .poll(async () => JSON.parse(await stored(page, 'slime-rancher-defense:settings')))
    .toMatchObject({ renderScale: 0.65, keys: { pause: 'J' }, buttons: { callWave: 'L3' }, swapSticks: true });
  await closeDialogs(page);
}

test.describe.configure({ mode: 'serial' });
test.use(SMALL);
test.beforeEach(async ({ context }) => {
  await neverRun(context);
  await context.clock.setFixedTime(NOW);
});

test('a new ranch, a fight in the opened valley, and the Gene Lab', async ({ page }) => {
  await openRanch(page, { seed: 1 });
  const early = await twinOf(page);
  await early.playUntil(({ run, enemies }) => run.wave >= 6 && enemies.count > 2);
  await keepExport(page, 'early', early);
  await keepReplay(page, 'replay', early);

  await importSave(page, saveOf(createScenario('late-game', 1, 'ebbingFords')));
  const valley = await twinOf(page);
  const from = valley.world.tick;
  await valley.send({ type: 'steer', to: valley.world.run.banners.find(Boolean) });
  await valley.playUntil(({ tick, enemies, shots }) => tick > from + 300 && enemies.count > 8 && shots.count > 0);
  await keepExport(page, 'valley', valley);
  await keepReplay(page, 'replay-valley', valley);
  const { phase, hero, banners, leaders } = facts.exports.valley;
  expect([phase, Boolean(hero), banners.length > 1, leaders.length > 1]).toEqual(['fight', true, true, true]);

  await importSave(page, saveOf(lateRanch()));
  const lab = await twinOf(page);
  await lab.send(
    { type: 'prestige' },
    { type: 'keystone', keystone: 'bastion' },
    { type: 'chooseMap', map: 'rootcoil' },
  );
  await keepExport(page, 'gene-lab', lab);
});

test('a late ranch, its side runs and its settings, and the browser that holds them', async ({ page, context }) => {
  const pad = await gamepadOn(page);
  await openRanch(page, { seed: 2 });
  await step(page, 300);
  await importSave(page, saveOf(lateRanch()));
  const late = await twinOf(page);
  await late.send(...belongingsOf(late.world));
  await late.playUntil(({ tick }) => tick >= 60);
  await closeDialogs(page);

  await fromMenu(page, 'Challenges');
  await page.getByRole('button', { name: new RegExp(`^${CHALLENGE_WORDS[CHALLENGE].name}`) }).click();
  await button(page, 'Start').click();
  await expect.poll(async () => (await view(page)).rewards.challenge?.id).toBe(CHALLENGE);
  const challenge = await twinOf(page);
  await challenge.send({ type: 'callWave' });
  await challenge.playUntil(({ tick, enemies }) => tick > 300 && enemies.count > 2);
  await keepExport(page, 'challenge', challenge);
  await keepReplay(page, 'replay-challenge', challenge);

  await fromMenu(page, 'Daily run', 'Play today’s run');
  await expect.poll(async () => (await view(page)).rewards.daily).toBe(true);
  const daily = await twinOf(page);
  await daily.playUntil(({ run }) => run.wave >= 2);
  await keepExport(page, 'daily', daily);
  await keepReplay(page, 'replay-daily', daily);

  await fromMenu(page, 'Back to the ranch');
  await expect.poll(async () => (await status(page)).map).toBe(late.world.run.site.map);
  await fromMenu(page, 'The Horde', 'Face the Horde');
  await expect.poll(async () => (await status(page)).map).toBe('horde');
  await step(page, HORDE_SECONDS * 30);
  await fromMenu(page, 'Back to the ranch');
  await expect.poll(async () => (await status(page)).map).toBe(late.world.run.site.map);
  await closeDialogs(page);

  expect((await status(page)).hash).toBe(hashOf(late.world));
  await keepExport(page, 'late', late);
  await changeSettings(page, pad);
  const offered = await page.evaluate(async () => ({
    members: Object.keys(window.ranch),
    status: await window.ranch.status(),
    entities: await window.ranch.entities(),
  }));
  await fromMenu(page, 'Save & Quit');
  await expect(button(page, 'Menu')).toBeHidden();
  await page.goto('./licences.txt');
  keep('browser-storage.json', JSON.stringify((await context.storageState({ indexedDB: true })).origins[0]));

  facts.storage = { ranch: 'late', challenge: 'challenge', daily: 'daily', hordeSeconds: HORDE_SECONDS };
  keep('facts.json', inLines(facts));
  const surface = {
    npm: Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).scripts),
    members: offered.members,
    status: fieldsOf([offered.status]),
    entities: fieldsOf(offered.entities),
    commands: describeCommands(),
    view: fieldsOf(views),
  };
  keep('surface.json', inLines(surface));
});
