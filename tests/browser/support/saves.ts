import { readFile } from 'node:fs/promises';
import type { BrowserContext, Locator, Page } from '@playwright/test';
import { createScenario } from '../../../src/worker/origins/scenarios.ts';
import { doctored, saveOf } from '../../../src/worker/save/testing/games.ts';
import { expect, openGame } from './index.ts';

export const SMALL = { viewport: { width: 640, height: 420 } };
export const SLOT_KEY = 'slime-rancher-defense:slot1';

/** A ranch at the break before wave 21, with prestige open. */
export const seasonedWorld = () => createScenario('prestige-ready', 1);
export const seasonedSave = (edit?: Parameters<typeof doctored>[1]) =>
  edit ? doctored(seasonedWorld(), edit) : saveOf(seasonedWorld());

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const dialog = (page: Page, name: string) => page.getByRole('dialog', { name, exact: true });
export const warning = (page: Page, text: string | RegExp) => page.getByRole('alert').filter({ hasText: text });

export const status = (page: Page) => page.evaluate(() => window.ranch.status());
export const step = (page: Page, ticks: number) => page.evaluate((count) => window.ranch.step(count), ticks);
export const exported = (page: Page) => page.evaluate(() => window.ranch.exportSave());
export const stored = (page: Page, key = SLOT_KEY) => page.evaluate((name) => localStorage.getItem(name), key);
export const storedText = async (page: Page) => JSON.parse((await stored(page)) ?? '{}').text;

export async function importSave(page: Page, text: string): Promise<void> {
  expect(await page.evaluate((save) => window.ranch.importSave(save), text)).toEqual({ ok: true });
}

/** Every worker of this context ignores the order to run, so that a loaded game is seen exactly as it was saved. */
export function neverRun(context: BrowserContext) {
  return context.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message, transfer) {
      if (message?.path?.[0] === 'pause') message.argumentList[0].value = true;
      post.call(this, message, transfer);
    };
  });
}

export const openRanch = (page: Page, params: Record<string, string | number> = {}) =>
  openGame(page, { quality: 'low', ...params });

/** Leaves the game, which saves it, for a page of the same origin where its storage can be changed in peace. */
export async function whileClosed<Given>(page: Page, change: (given: Given) => void, given: Given): Promise<void> {
  await page.goto('./licences.txt');
  await page.evaluate(change, given);
}

export function setHidden(page: Page, value: boolean) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, value);
}

/** Presses the menu's button, and then each of these in the dialog that the last one opened. */
export async function fromMenu(page: Page, ...names: string[]): Promise<void> {
  for (const name of ['Menu', ...names]) await button(page, name).click();
}

/** Presses it, and gives the text of the file that comes. */
export async function downloadedBy(control: Locator): Promise<string> {
  const [file] = await Promise.all([control.page().waitForEvent('download'), control.click()]);
  return (await readFile(await file.path(), 'utf8')).trim();
}
