import { readFile } from 'node:fs/promises';
import { PNG } from 'pngjs';
import { breedName, breedOf } from '../../../src/content/breeds.ts';
import { ENEMY_KINDS } from '../../../src/content/enemies.ts';
import { strainsOf } from '../../../src/content/genomes.ts';
import { TRAIT_IDS } from '../../../src/content/traits.ts';
import { createScenario } from '../../../src/worker/origins/scenarios.ts';
import { saveOf } from '../../../src/worker/save/testing/games.ts';
import { loseWave, playUntil } from '../../../src/worker/sim/testing/index.ts';
import { openRehearsal } from '../rehearsal/open.ts';
import { expectAccessible } from '../support/axe.ts';
import { colourDistance, expect, meanColour, readPixels, test } from '../support/index.ts';
import { openPaused } from '../support/play.ts';
import { importSave } from '../support/saves.ts';
import { button, dialog } from '../support/screens.ts';

const SITTERS = [
  { genome: ['ember2', 'ember2'], coat: null },
  { genome: ['acid3', 'acid3'], coat: null },
  { genome: ['rime1', 'moon2'], coat: null },
  { genome: ['volt2', 'plain'], coat: 'shade' },
  { genome: ['gale2', 'gale2'], coat: 'prism' },
  { genome: ['stone2', 'honey2'], coat: 'pearl' },
];
/** Places on a Crystal, whose gear covers none of its jelly, in hundredths of its width. */
const PLACES = [-34, -17, 0, 17, 34].flatMap((x) => [-10, -30, -48].map((y) => [x, y]));

test('a portrait has the colours of the field, place for place', async ({ page }) => {
  await page.setViewportSize({ width: 800, height: 450 });
  await openRehearsal(page);
  await page.evaluate(() => {
    window.stage.holdTime(0);
    window.stage.setReducedMotion(true);
  });
  for (const looks of SITTERS) {
    const painted = await page.evaluate(
      async ([sitter, places]) => {
        window.sitter = sitter;
        await window.show('sitter');
        // At this size a pixel is a hundredth of the body, and the feet are at 96, 166.
        const portrait = window.paintPortrait(sitter, 200).getContext('2d');
        return places.map(([x, y]) => ({
          pixels: [...portrait.getImageData(96 + x - 4, 166 + y - 4, 9, 9).data],
          onField: window.stage.camera.toClient(400 + x * 0.93, 300 + y * 0.93),
        }));
      },
      [{ looks, kind: 'crystal' }, PLACES],
    );
    const screen = await readPixels(page);
    const distances = painted.map(({ pixels, onField }) => {
      const colours = Array.from({ length: 81 }, (_, at) => pixels.slice(at * 4, at * 4 + 3));
      return colourDistance(meanColour(colours), meanColour(screen.around(onField.x, onField.y, 4)));
    });
    expect.soft(distances.reduce((sum, one) => sum + one) / distances.length, looks.genome.join()).toBeLessThan(20);
  }
});

test('on a phone and by keyboard, the book shows what is found and what is near, and saves a card', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 700 });
  const { view } = await openPaused(page, { scenario: 'late-game' });
  const { herd } = await view();
  const entities = await page.evaluate(() => window.ranch.entities());
  const followers = entities.filter(({ squad }) => squad !== undefined);
  expect(followers.some(({ strains }) => strains.length > 0)).toBe(true);
  for (const { squad, strains } of followers) expect(strains).toEqual(strainsOf(herd.squads[squad].worn.genome));
  const studs = entities.filter(({ kind }) => kind === 'stud').sort((a, b) => a.id - b.id);
  expect(studs.map(({ strains }) => strains)).toEqual(herd.studs.map(({ genome }) => strainsOf(genome)));
  const enemies = entities.filter(({ kind }) => ENEMY_KINDS.includes(kind));
  expect(enemies.map(({ traits }) => Array.isArray(traits))).toEqual(expect.arrayContaining([true]));
  for (const { traits } of enemies) expect(TRAIT_IDS).toEqual(expect.arrayContaining(traits));

  await button(page, 'Menu').click();
  await button(page, 'Herd book').click();
  const book = dialog(page, 'Herd book');
  const found = Object.values(herd.book).filter(Boolean).length;
  await expect(book).toContainText(`${found} of 44`);
  await expect(book.getByRole('button', { name: /^Not found yet/ })).toHaveCount(44 - found);
  await expectAccessible(page, 'the herd book');

  const near = book.getByRole('button', { name: /In reach/ }).first();
  await near.press('Enter');
  await expect(page.getByText(/A clutch of .+ and .+ has a \d+% chance of one/)).toBeVisible();
  await expect(button(page, 'Save picture')).toHaveCount(0);
  await expectAccessible(page, 'a missing breed');
  await page.keyboard.press('Escape');
  await expect(near).toBeFocused();

  const name = breedName(herd.studs[0].genome);
  await book.getByRole('button', { name: new RegExp(`^${name} `) }).press('Enter');
  await expectAccessible(page, 'a breed that is found');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save picture').press('Enter')]);
  expect(download.suggestedFilename()).toBe(`slime-rancher-${name.toLowerCase()}.png`);
  const { width, height, data } = PNG.sync.read(await readFile(await download.path()));
  expect([width, height, new Set(data).size > 200]).toEqual([750, 1050, true]);
});

test('starting over offers the choice of heirloom too', async ({ page }) => {
  const world = createScenario('wave20', 1);
  playUntil(world, () => world.run.phase === 'fight');
  loseWave(world);
  const { view } = await openPaused(page);
  await importSave(page, saveOf(world));
  const { studs, heirs } = (await view()).herd;
  const { name } = studs.find(({ id }) => !heirs.includes(id));
  await button(page, /^Start over/).click();
  const choice = dialog(page, 'Start over?').getByRole('button', { name: new RegExp(`^${name}`) });
  await choice.click();
  await expect(choice).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Start over now').click();
  await expect.poll(async () => (await view()).herd.studs.map((stud) => stud.name)).toEqual([name]);
});

test('the chosen heirloom reaches the next life, where the Foreman can be told to breed it', async ({ page }) => {
  const { view } = await openPaused(page, { scenario: 'prestige-ready' });
  const { studs, heirs } = (await view()).herd;
  const chosen = studs.find(({ id, genome }) => !heirs.includes(id) && breedOf(genome));
  await button(page, 'Look').click();
  const choice = dialog(page, 'Prestige').getByRole('button', { name: new RegExp(`^${chosen.name}`) });
  await choice.dblclick();
  await expect(choice).toHaveAttribute('aria-pressed', 'true');
  await expectAccessible(page, 'the heirlooms');
  await button(page, 'Prestige now').click();
  await expect(dialog(page, 'Gene Lab')).toBeVisible();
  expect((await view()).herd.studs.map(({ name }) => name)).toEqual([chosen.name]);

  await dialog(page, 'Gene Lab')
    .getByRole('button', { name: /Foreman/ })
    .click();
  const goal = page.getByRole('combobox', { name: 'Breed towards' });
  const known = Object.entries((await view()).herd.book).filter(([, rank]) => rank > 0);
  await expect(goal.getByRole('option')).toHaveCount(known.length + 1);
  await goal.selectOption({ index: 1 });
  await page.getByRole('textbox', { name: 'Name' }).fill('Breeding');
  await expect
    .poll(async () => (await view()).prestige.foreman.plans[0])
    .toMatchObject({ name: 'Breeding', breed: known[0][0] });
  await expectAccessible(page, 'the Foreman');
});
