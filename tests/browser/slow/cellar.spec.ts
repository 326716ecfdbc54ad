import { CORKS, QUIZ_PRIZES } from '../../../src/content/corks.ts';
import { ENEMIES } from '../../../src/content/enemies.ts';
import { KEEPERS_WARES } from '../../../src/content/keepers.ts';
import { CELLAR_DOOR, cellarDoorOf } from '../../../src/content/maps/cellar-door.ts';
import { QUESTIONS } from '../../../src/main/ui/cellar/keepers/questions.ts';
import { createScenario } from '../../../src/worker/origins/scenarios.ts';
import { saveOf } from '../../../src/worker/save/testing/games.ts';
import { expectAccessible } from '../support/axe.ts';
import { expect, test } from '../support/index.ts';
import { click, openPaused } from '../support/play.ts';
import { button } from '../support/screens.ts';

test.use({ viewport: { width: 900, height: 560 }, contextOptions: { reducedMotion: 'reduce' } });

test('the cellar door leads to the market, the witch, a quiz and the terminal', async ({ page }) => {
  const world = createScenario('biome1', 1);
  const corks = KEEPERS_WARES.fuse.price + KEEPERS_WARES.kettle.price;
  world.profile.cellar.corks = corks;
  const { place, status, step, view } = await openPaused(page, { quality: 'low' });
  await page.evaluate((text) => window.ranch.importSave(text), saveOf(world));
  await step(1);
  const dialog = (name) => page.getByRole('dialog', { name });
  const cellar = async () => (await view()).cellar;

  async function expectCalmAndAccessible(name) {
    await expect(dialog(name)).toBeVisible();
    expect(await dialog(name).evaluate((element) => element.getAnimations({ subtree: true }).length)).toBe(0);
    await expectAccessible(page, name);
  }

  await test.step('the door', async () => {
    const { x, y } = cellarDoorOf(world.field);
    await click(page, await place(x, y - CELLAR_DOOR.height));
    await expectCalmAndAccessible('The cellar');
  });

  await test.step('the market: a double click buys once, and a key switches it off', async () => {
    await button(page, 'The black market').click();
    await page.getByRole('button', { name: /^Buy Short Fuse/ }).dblclick();
    await expect(button(page, 'Short Fuse is On')).toBeFocused();
    await expectCalmAndAccessible('The black market');
    await page.keyboard.press('Enter');
    await expect.poll(cellar).toMatchObject({ wares: ['fuse'], off: ['fuse'] });
    await page.keyboard.press('Escape');
  });

  await test.step('the witch', async () => {
    await button(page, 'The witch').click();
    await page.getByRole('button', { name: /^Buy Thunder Kettle/ }).click();
    await expect.poll(cellar).toMatchObject({ wares: ['fuse', 'kettle'], corks: 0 });
    await expectCalmAndAccessible('The witch');
  });

  await test.step('her quiz', async () => {
    await button(page, 'Quiz').click();
    const asked = await dialog('The witch').getByRole('heading', { level: 3 }).textContent();
    const { name } = QUESTIONS.find(({ text }) => text === asked).right;
    await dialog('The witch').getByRole('button', { name, exact: true }).click();
    await expect.poll(async () => (await cellar()).corks).toBe(CORKS.right);
    expect((await view()).rewards.journal.wardrobe).toContain(QUIZ_PRIZES[1]);
    await expect(button(page, 'Next')).toBeFocused();
    await button(page, 'Put it on everyone').click();
    await expect.poll(async () => (await view()).rewards.journal.outfits.warrior.hat).toBe(QUIZ_PRIZES[1]);
    await expectCalmAndAccessible('The witch');
    await page.keyboard.press('Escape');
  });

  await test.step('the terminal, with the word from behind the brick', async () => {
    const ranch = await status();
    await button(page, 'A loose brick').click();
    const [, word] = (await dialog('The cellar').getByRole('status').textContent()).match(/Terminal: ([A-Z ]+)/);
    await button(page, 'The terminal').click();
    for (const typed of ['please', ` ${word.toLowerCase()}`]) {
      await page.getByLabel('Code word').pressSequentially(typed);
      await page.keyboard.press('Enter');
    }
    await expectCalmAndAccessible('The terminal');
    await button(page, 'Run the sandbox').click();
    await page.getByLabel('Enemy', { exact: true }).selectOption({ label: ENEMIES.golem.name });
    await button(page, `+10 ${ENEMIES.golem.name}`).click();
    await page.evaluate(() => window.ranch.pause(true));
    await expect.poll(async () => (await status()).enemies).toBe(10);
    await expectAccessible(page, 'the sandbox');
    for (const [width, height] of [
      [390, 700],
      [800, 360],
    ]) {
      await page.setViewportSize({ width, height });
      await expect(button(page, 'Clear the enemies')).toBeInViewport({ ratio: 0.98 });
      for (const label of ['Enemy', 'Trait', 'Path']) {
        const box = await page.getByLabel(label, { exact: true }).boundingBox();
        expect(box.width, `room for the ${label}'s name on a phone ${width} wide`).toBeGreaterThan(150);
      }
    }
    await page.getByLabel('Enemy', { exact: true }).selectOption({ label: ENEMIES.frostKing.name });
    await button(page, `+1 ${ENEMIES.frostKing.name}`).click();
    await expect(button(page, 'One boss at a time')).toBeDisabled();
    await button(page, 'Log off').click();
    await expect.poll(async () => (await status()).hash).toBe(ranch.hash);
  });
});
