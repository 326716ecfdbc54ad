import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { accepted } from '../../../src/worker/save/testing/games.ts';
import { expectAccessible } from '../support/axe.ts';
import { expect, gameReady, test } from '../support/index.ts';
import { startPlainHost } from '../support/plain-host.ts';
import {
  button,
  dialog,
  exported,
  fromMenu,
  importSave,
  neverRun,
  openRanch,
  SLOT_KEY,
  seasonedSave,
  status,
  step,
  stored,
  storedText,
  warning,
} from '../support/saves.ts';
import { holdTimer, TAB_ANSWER } from '../support/timers.ts';

const SETTINGS_KEY = 'slime-rancher-defense:settings';
const HOUR_MS = 3_600_000;

test.use({ viewport: { width: 390, height: 720 } });
test.beforeEach(({ context }) => neverRun(context));

/** Saves are refused, as by full storage, until the page is loaded again. */
const refuseSaves = (page: Page) =>
  page.evaluate((key) => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (name, text) {
      if (name === key) throw new DOMException('Full.', 'QuotaExceededError');
      setItem.call(this, name, text);
    };
  }, SLOT_KEY);

test('a new browser imports from the title, and Compare and Backups name and choose the slot', async ({ page }) => {
  await page.goto('./?quality=low');
  await button(page, 'Settings').click();
  await dialog(page, 'Settings').getByRole('button', { name: 'Close' }).click();
  await button(page, 'Import').click();
  await dialog(page, 'Import').getByRole('textbox').fill(seasonedSave());
  await dialog(page, 'Import').getByRole('button', { name: 'Import' }).click();
  await page.getByLabel('Put it in').selectOption({ label: 'Slot 3: empty' });
  await button(page, 'Open it').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect.poll(() => stored(page, SLOT_KEY.replace('1', '3'))).not.toBeNull();
  const third = JSON.parse(await stored(page, SLOT_KEY.replace('1', '3')));
  expect([accepted(third.text).summary.wave, await stored(page)]).toEqual([21, null]);

  await fromMenu(page, 'Saves');
  await expect(dialog(page, 'Saves')).toContainText('may erase your saves');
  await page.getByRole('listitem', { name: 'Ranch 1' }).getByRole('button').click();
  await expect.poll(() => stored(page)).not.toBeNull();
  await fromMenu(page, 'Saves', 'Backups');
  await expect(dialog(page, 'Backups')).toContainText('Wave 1,');
  await page.getByLabel('Backups of').selectOption({ label: 'Slot 3: Ranch 3' });
  await page
    .getByRole('listitem')
    .filter({ hasText: 'Autosave' })
    .filter({ hasText: 'Wave 21' })
    .getByText('Restore')
    .first()
    .click();
  await expect(dialog(page, 'Compare').getByRole('columnheader')).toHaveText(['Ranch 3', 'Backup']);
  await page.getByLabel('Put it in').selectOption({ label: 'Slot 1: Ranch 1' });
  await expect(dialog(page, 'Compare').getByRole('row', { name: /^Wave/ }).getByRole('cell')).toHaveText(['1', '21']);
  await button(page, 'Replace my ranch').click();
  await expect.poll(async () => accepted(await storedText(page)).summary.wave).toBe(21);
});

test('a tab that takes over shares the settings, and gets the play that could not be saved', async ({
  page,
  context,
}) => {
  await holdTimer(context, TAB_ANSWER);
  await openRanch(page);
  const second = await context.newPage();
  await openRanch(second);
  await refuseSaves(page);
  await step(page, 200);
  await fromMenu(page, 'Settings');
  await page.getByLabel('Interface size').selectOption({ index: 0 });
  await expect(second.locator('html')).toHaveCSS('--ui-scale', '0.85');

  await button(second, 'Take over here').click();
  await expect(dialog(second, 'Open in another tab')).toBeHidden();
  // The first tab's save may come too late to be opened unasked.
  if ((await status(second)).tick !== 200) await button(second, 'Use the other').click();
  await expect.poll(async () => accepted(await storedText(second)).snapshot.tick).toBe(200);
  await fromMenu(second, 'Settings');
  await second.getByLabel('Game speed').selectOption({ index: 2 });
  expect(JSON.parse(await stored(second, SETTINGS_KEY))).toMatchObject({ uiScale: 0.85, speed: 2 });
});

test('play that a closed page could not save is offered on the next visit', async ({ page }) => {
  await openRanch(page);
  await refuseSaves(page);
  await step(page, 300);
  await fromMenu(page, 'Save & Quit');
  await expect(warning(page, 'could not be saved')).toBeVisible();
  for (const name of ['Saves', 'Backups']) await button(page, name).click();
  await expect(dialog(page, 'Backups')).toContainText('10 s');
  await page.reload();
  await gameReady(page);
  const choice = dialog(page, 'Two saves of one ranch');
  await expect(choice.getByRole('row', { name: /^Time/ }).getByRole('cell')).toHaveText(['0 s', '10 s']);
  await expectAccessible(page, 'a choice of two saves');
  await button(page, 'Use the other').click();
  await expect.poll(async () => accepted(await storedText(page)).snapshot.tick).toBe(300);
  await expect(choice).toBeHidden();
});

test('a daily run can be finished after midnight, a new one is today’s, and erasing one asks', async ({ page }) => {
  const seedAndTick = () => page.evaluate(() => window.ranch.view().then(({ seed, tick }) => [seed, tick]));
  await page.clock.setFixedTime('2031-04-09T23:50:00Z');
  await openRanch(page);
  await fromMenu(page, 'Daily run', 'Play today’s run');
  await expect.poll(seedAndTick).toEqual([20310409, 0]);
  await step(page, 90);
  await fromMenu(page, 'Daily run', 'Start again');
  await button(page, 'Cancel').click();
  expect(await seedAndTick()).toEqual([20310409, 90]);

  await page.clock.setFixedTime('2031-04-10T00:01:00Z');
  await page.reload();
  await gameReady(page);
  await button(page, 'Back to the ranch').click();
  await fromMenu(page, 'Daily run');
  await expect(dialog(page, 'Daily run')).toContainText(/Your run of Wednesday,? 9 April waits at wave 1/);
  await button(page, 'Carry on').click();
  await expect.poll(seedAndTick).toEqual([20310409, 90]);

  await fromMenu(page, 'Daily run');
  await expect(page.getByRole('heading', { name: /10 April/ })).toBeVisible();
  await page.clock.setFixedTime('2031-04-11T00:01:00Z');
  await expect(page.getByRole('heading', { name: /11 April/ })).toBeVisible();
  await button(page, 'Play today’s run').click();
  await button(page, 'Erase it and play').click();
  await expect.poll(seedAndTick).toEqual([20310411, 0]);
});

test('three days away are told whole, after a replay and before the defeat; a replay follows the Pause key', async ({
  page,
}) => {
  const left = Date.UTC(2031, 3, 9);
  await page.addInitScript((key) => localStorage.setItem(key, '{"keys":{"pause":"J"}}'), SETTINGS_KEY);
  await page.clock.setFixedTime(left);
  await openRanch(page);
  await step(page, 90);
  await importSave(page, readFileSync('tests/fixtures/released/v1/defeat.txt', 'utf8'));
  await page.goto('./licences.txt');
  await page.clock.setFixedTime(left + 72 * HOUR_MS);
  await page.goto('./?quality=low');

  await button(page, 'Replays').click();
  await button(page, 'Watch').last().click();
  await expect(button(page, 'Pause the replay')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Replay' })).toBeFocused();
  await page.keyboard.press('Space');
  await page.keyboard.press('j');
  await expect(button(page, 'Play the replay')).toBeVisible();
  await button(page, 'Leave').click();
  await expect(button(page, 'Continue')).toBeVisible();
  await page.clock.setFixedTime(left + 72 * HOUR_MS + 60_000);
  await button(page, 'Continue').click();
  await expect(dialog(page, 'Welcome back')).toContainText('72 h 1 min');
  // A timer set now rings after the one that would open the defeat.
  await page.evaluate(() => new Promise((done) => setTimeout(done, 800)));
  await expect(page.getByRole('dialog')).toHaveCount(1);
  await button(page, 'Back to the ranch').click();
  await expect(page.getByRole('dialog').getByRole('button', { name: /^Retry/ })).toBeVisible();
});

test('the browser is asked to keep the saves; where it may not, an export is offered', async ({ page, siteUrl }) => {
  await page.addInitScript(() => {
    Object.defineProperty(Navigator.prototype, 'vendor', { value: 'Apple Computer, Inc.' });
    StorageManager.prototype.persist = async () => {
      window.asked = true;
      return false;
    };
  });
  await openRanch(page);
  await page.waitForFunction('window.asked');
  const offer = page.locator('.notice', { hasText: 'An export is safe' });
  await expect(offer).toHaveCount(0);
  await importSave(page, seasonedSave());
  await expect(button(page, 'Later')).toBeVisible();
  await expect(offer).toBeHidden();
  await button(page, 'Later').click();
  await expect(offer).toContainText('stay away for a week');
  await offer.getByRole('button', { name: 'Export' }).click();
  await expect(page.getByLabel('Your save')).toHaveValue(await exported(page));
  await expect(offer).toHaveCount(0);

  await page.evaluate(() => localStorage.removeItem('slime-rancher-defense:reminded'));
  const host = await startPlainHost();
  await page.goto(host.url);
  await page.setContent(`<iframe src="${siteUrl}?debug=1&quality=low" width="370" height="680"></iframe>`);
  const [frame] = page.mainFrame().childFrames();
  await gameReady(frame);
  await frame.evaluate((text) => window.ranch.importSave(text), seasonedSave());
  await frame.getByRole('button', { name: 'Later' }).click();
  await expect(frame.getByText('Inside another site’s page')).toBeVisible();
  await host.close();
});
