// What a player's browser held under each release. These tests stay for good.

import { fieldsOf } from '../../scripts/freeze/surface.ts';
import { CHALLENGE_WORDS } from '../../src/content/honours/challenge-words.ts';
import { ACTIONS } from '../../src/main/keys/actions.ts';
import { verified } from '../../src/worker/replay/testing/plays.ts';
import { worldOfSave } from '../../src/worker/save/index.ts';
import { factsOf } from '../../src/worker/save/testing/facts.ts';
import { accepted } from '../../src/worker/save/testing/games.ts';
import { FROZEN_VERSIONS, factsAbout, fixture } from '../../src/worker/save/testing/released.ts';
import { expect, test } from './support/index.ts';
import {
  button,
  dialog,
  downloadedBy,
  exported,
  fromMenu,
  neverRun,
  openRanch,
  SLOT_KEY,
  SMALL,
  status,
  stored,
} from './support/saves.ts';

const FILES = ['index.html', 'manifest.webmanifest', 'licences.txt', 'service-worker.js'];
const VERSION_1_BACKUPS = [/Before an update.*Wave 22,/, /Before an import.*Wave 3,/, /Autosave.*Wave 1,/];

/** Playwright keeps a record that is not plain JSON as `['a', ...items]` and `['o', key, value, ...]`. */
function decoded(value) {
  if (!Array.isArray(value)) return value;
  const [kind, ...parts] = value;
  if (kind === 'a') return parts.map(decoded);
  return Object.fromEntries(parts.flatMap((key, at) => (at % 2 ? [] : [[key, decoded(parts[at + 1])]])));
}

/** Version 1's is its swamp save, played on for 200 ticks. */
function ranchFacts(version: number) {
  const { exports, storage } = factsAbout(version);
  if (storage) return exports[storage.ranch];
  const { tick, wave, skills, relics, genes, geneLevels, prestiges } = exports.swamp;
  return { tick: tick + 200, wave, skills, relics, genes, geneLevels, prestiges };
}

for (const version of FROZEN_VERSIONS) {
  const released = (name: string) => JSON.parse(fixture(`released/v${version}/${name}`));
  const browser = released('browser-storage.json');
  const storedAs = (key: string) => JSON.parse(browser.localStorage.find(({ name }) => name.endsWith(key)).value);
  function recordIn(database: string, wanted: string) {
    const [{ records }] = browser.indexedDB.find(({ name }) => name.endsWith(database)).stores;
    const { value, valueEncoded } = records.find(({ key }) => key === wanted);
    return value ?? decoded(valueEncoded);
  }

  test.describe(`a browser of version ${version}`, () => {
    test.use({
      ...SMALL,
      storageState: ({ siteUrl }, use) =>
        use({ cookies: [], origins: [{ ...browser, origin: new URL(siteUrl).origin }] }),
    });

    test('keeps all that it stored, and its scripts', async ({ page, context }) => {
      const { exports, storage } = factsAbout(version);
      const ranch = storedAs(':slot1');
      const close = () => page.keyboard.press('Escape');
      await neverRun(context);
      await page.clock.setFixedTime(ranch.paidUntil);
      await openRanch(page);

      await test.step('the ranch', async () => {
        const text = await exported(page);
        expect(accepted(text).snapshot).toEqual(accepted(ranch.text).snapshot);
        expect(factsOf(worldOfSave(text))).toMatchObject(ranchFacts(version));
        const { name, paidUntil } = ranch;
        expect(JSON.parse(await stored(page, SLOT_KEY))).toMatchObject({ name, paidUntil });
        await expect(page.locator('.warning')).toHaveCount(0);
      });

      await test.step('`window.ranch`, and the site’s files', async () => {
        const then = released('surface.json');
        const { members, entities } = await page.evaluate(async () => ({
          members: Object.keys(window.ranch),
          entities: await window.ranch.entities(),
        }));
        expect(members).toEqual(expect.arrayContaining(then.members));
        expect(fieldsOf([await status(page)])).toEqual(expect.arrayContaining(then.status));
        expect(fieldsOf(entities)).toEqual(expect.arrayContaining(then.entities));
        for (const file of FILES) await expect(await page.request.get(file)).toBeOK();
      });

      await test.step('the settings, in force and after another is changed', async () => {
        const then = storedAs(':settings');
        await expect(page.locator('html')).toHaveClass(/still/);
        await expect(page.locator('html')).toHaveCSS('--ui-scale', '1.15');
        if (then.renderScale) expect(await status(page)).toMatchObject({ renderScale: then.renderScale });
        await fromMenu(page, 'Settings');
        for (const [action, key] of Object.entries(then.keys)) {
          await expect(page.locator('.key-binding', { hasText: `${ACTIONS[action].name} ${key}` })).toHaveCount(1);
        }
        await page.getByLabel('Autosave').selectOption({ index: 0 });
        const settings = JSON.parse(await stored(page, 'slime-rancher-defense:settings'));
        expect(settings).toMatchObject({ ...then, autosaveSeconds: 10 });
        await close();
      });

      await test.step('every replay', async () => {
        await button(page, 'Replays').click();
        const controls = dialog(page, 'Replays').getByRole('button', { name: 'Export' });
        await expect(controls).toHaveCount(recordIn('replays', 'runs').length);
        for (const control of await controls.all()) {
          expect(await verified(await downloadedBy(control))).toMatchObject({
            ok: true,
            ...(storage && { whole: true }),
          });
        }
        await close();
      });

      if (storage) {
        await test.step('the Horde’s best time, the day’s best wave, and the challenge in hand', async () => {
          await button(page, 'The Horde').click();
          await expect(
            page.getByRole('heading', { name: `Your best time is 0:0${storage.hordeSeconds}` }),
          ).toBeVisible();
          await close();
          await button(page, 'Daily run').click();
          const today = page.getByRole('listitem').filter({ hasText: 'Today' });
          await expect(today).toContainText(`best wave ${exports[storage.daily].wave - 1}`);
          expect(factsOf(worldOfSave(storedAs(':side').text))).toMatchObject(exports[storage.daily]);
          await close();
          const facts = exports[storage.challenge];
          await button(page, 'Challenges').click();
          await page.getByRole('button', { name: new RegExp(`^${CHALLENGE_WORDS[facts.challenge].name}`) }).click();
          await button(page, `Carry on from wave ${facts.wave}`).click();
          await expect.poll(async () => (await status(page)).map).toBe(facts.site.map);
          expect(factsOf(worldOfSave(await exported(page)))).toMatchObject(facts);
          await fromMenu(page, 'Back to the ranch');
          await expect(page.getByRole('dialog')).toHaveCount(0);
          await fromMenu(page);
        });
      }

      await test.step('every backup, as that release stored it', async () => {
        for (const name of ['Saves', 'Backups']) await button(page, name).click();
        const backups = recordIn('backups', 'slot1');
        const listed = dialog(page, 'Backups').getByRole('listitem');
        const beforeImport = listed.filter({ hasText: 'Before an import' });
        await expect(beforeImport).toBeVisible();
        const texts = [];
        const items =
          version === 1 ? VERSION_1_BACKUPS.map((hasText) => listed.filter({ hasText })) : await listed.all();
        for (const item of items) texts.push(await downloadedBy(item.getByText('Download')));
        const then = backups.map(({ text }) => text);
        expect(texts).toEqual(version === 1 ? then : expect.arrayContaining(then));
        await beforeImport.getByText('Restore', { exact: true }).click();
        await button(page, 'Replace my ranch').click();
        await expect(page.getByRole('dialog')).toHaveCount(0);
        const { text } = backups.find(({ reason }) => reason === 'import');
        expect(accepted(await exported(page)).snapshot).toEqual(accepted(text).snapshot);
      });
    });
  });
}
