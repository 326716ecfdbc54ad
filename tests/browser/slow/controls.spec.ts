import { CAPS } from '../../../src/content/economy.ts';
import { createScenario } from '../../../src/worker/origins/scenarios.ts';
import { saveOf } from '../../../src/worker/save/testing/games.ts';
import { order } from '../../../src/worker/sim/testing/index.ts';
import { expect, test } from '../support/index.ts';
import { card, drag, openPaused } from '../support/play.ts';
import { importSave } from '../support/saves.ts';
import { button, dialog, showTab } from '../support/screens.ts';

test.use({ reducedMotion: 'reduce', hasTouch: true });

function ranch(change) {
  const world = createScenario('prestige-ready', 1);
  change(world);
  return saveOf(world);
}

test('controls do what they show, ask before they discard, and leave the keys working', async ({ page }) => {
  const { view, status, place } = await openPaused(page, { scenario: 'prestige-ready', camera: 'still' });
  const bar = page.getByRole('region', { name: 'Selection' });

  async function expectToSpend(currency, amount, act) {
    const before = (await view()).purse[currency];
    await act();
    await expect.poll(async () => (await view()).purse[currency]).toBe(before - amount);
  }

  await test.step('×1 evolves one of a whole army', async () => {
    await page.keyboard.press('a');
    await expect(bar).toBeVisible();
    await expect(card(page, 'Elite').locator('.card-foot')).toHaveText('200 Essence');
    await expectToSpend('essence', 200, () => card(page, 'Elite').click());
  });

  await test.step('a double tap on Release only asks, and Cancel keeps the army', async () => {
    const { slimes } = await status();
    const release = bar.getByRole('button', { name: /^Release/ });
    await release.scrollIntoViewIfNeeded();
    const { x, y } = await release.boundingBox();
    for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(x + 20, y + 10);
    await button(page, 'Cancel').click();
    expect((await status()).slimes).toBe(slimes);
    await button(page, 'Deselect').click();
  });

  await test.step('a dragged card buys its whole lot', async () => {
    await page.keyboard.press('l');
    await expect(card(page, 'Rancher').locator('.card-foot')).toHaveText('×5100 Tokens');
    const { x, y } = await card(page, 'Rancher').boundingBox();
    await expectToSpend('tokens', 100, async () => drag(page, { x: x + 30, y: y + 30 }, await place(110, 245)));
  });

  await test.step('keys work after a dropdown', async () => {
    await showTab(page, 'Army');
    const dropdown = page.getByRole('combobox', { name: 'Whom a Rancher attacks' });
    async function chooseNextThenPress(key) {
      await dropdown.click();
      // The open list takes these two itself.
      for (const press of ['ArrowDown', 'Enter', key]) await page.keyboard.press(press);
    }
    await dropdown.selectOption({ index: 0 });
    await chooseNextThenPress('s');
    await expect(button(page, 'Speed 2×')).toBeVisible();
    await expect(dropdown).toHaveValue('1');
    await chooseNextThenPress('Space');
    await expect.poll(async () => (await status()).paused).toBe(false);
  });

  await test.step('a full purse says so, and its cards sell nothing', async () => {
    await importSave(
      page,
      ranch(({ run }) => Object.assign(run, { purse: CAPS, training: { ...run.training, damage: 38 } })),
    );
    await expect(page.locator('#counter-essence')).toContainText('Full');
    await showTab(page, 'Shop');
    await expect(card(page, 'Food')).toContainText('Purse full');
    await showTab(page, 'Upgrades');
    await expect(card(page, 'Sparring').locator('.card-foot')).toHaveText('Max');
  });

  await test.step('between lives there is no ranch for the Foreman to copy', async () => {
    await importSave(
      page,
      ranch((world) => order(world, { type: 'prestige' })),
    );
    await dialog(page, 'Gene Lab').getByRole('button', { name: 'Foreman' }).click();
    await expect(button(page, /follow/i)).toBeVisible();
    await expect(button(page, 'Copy the ranch')).toBeHidden();
  });
});
