import { RIDDLES } from '../../../src/content/riddles.ts';
import { saveOf } from '../../../src/worker/save/testing/games.ts';
import { atBreak, newRun, putArmy, putBoss, valley } from '../../../src/worker/sim/testing/index.ts';
import { expect, test } from '../support/index.ts';
import { card, openPaused } from '../support/play.ts';
import { importSave } from '../support/saves.ts';
import { button, dialog, showTab } from '../support/screens.ts';
import { holdTimer, ring, TOAST_SHOWN } from '../support/timers.ts';

/** A ranch that wins this wave in its next tick. */
function aboutToWin(wave: number, setting = {}) {
  const world = valley({ wave, ...setting }, atBreak);
  putArmy(world, { rancher: 4 });
  Object.assign(world.run, { phase: 'fight', phaseTicks: 0, spawned: world.plan.spawns.length, crownedWave: wave });
  world.run.purse.crowns = world.run.statistics.crownsGathered = 6;
  return world;
}

test('prestige can be looked at before it opens, and its opening is announced', async ({ page }) => {
  const { step } = await openPaused(page);
  await importSave(page, saveOf(aboutToWin(20)));
  await showTab(page, 'Prestige');
  await button(page, /^60 Genes at wave 20/).click();
  await expect(dialog(page, 'Prestige')).toContainText('A harder world');
  await expect(button(page, 'Prestige now')).toHaveCount(0);
  await button(page, 'Keep playing').click();
  await card(page, 'Gene Lab').click();
  await expect(dialog(page, 'Gene Lab')).toContainText('A prestige at wave 20 would pay 60');
  await page.keyboard.press('Escape');

  await step(1);
  await expect(page.getByText('Prestige is open.')).toBeVisible();
  await button(page, 'Later').click();
  await expect(page.getByText('Prestige is open.')).toBeHidden();
});

test('on a phone, news that an offer crowds out waits for its turn, and a new life opens on the shop', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 700 });
  await holdTimer(page, TOAST_SHOWN);
  const { step } = await openPaused(page);
  await importSave(page, saveOf(aboutToWin(20)));
  await expect(button(page, 'Panel: to the shop')).toBeVisible();
  await step(1);
  await expect(page.getByText('Prestige is open.')).toBeVisible();
  const toast = page.locator('.toast');
  const news = await toast.textContent();
  await expect(toast).toBeHidden();
  await ring(page, TOAST_SHOWN);
  await button(page, 'Later').click();
  await expect(toast).toBeVisible();
  await expect(toast).toHaveText(news);

  await page.evaluate(() => window.ranch.send({ type: 'prestige' }));
  await button(page, 'Choose a map').click();
  await button(page, /^Begin in/).click();
  await expect(card(page, 'Rancher')).toBeVisible();
});

test('Ascension is offered by the ending, and in the Gene Lab once its gene is bought there', async ({ page }) => {
  await holdTimer(page, TOAST_SHOWN);
  const { step, view } = await openPaused(page);
  const genes = { autoCollect: 1, geneMastery: 1, slimeAura: 1 };
  const world = aboutToWin(40, { prestiges: 7, genes });
  world.enemies.hp[putBoss(world, 'oozeRegent')] = 0;
  await importSave(page, saveOf(world));
  await step(30);
  await expect(page.getByText('Defeated', { exact: true })).toBeVisible();
  // Nothing covers the crowns until they have landed.
  await expect(page.getByRole('timer').or(dialog(page, 'Victory'))).toHaveCount(0);
  await step(70);
  await expect(dialog(page, 'Victory')).toContainText('buy the Ascension gene');
  await dialog(page, 'Victory').getByRole('button', { name: 'Ascension' }).click();
  await expect(dialog(page, 'Ascension')).toContainText('Cores multiply');
  await page.keyboard.press('Escape');
  await button(page, 'Keep ranching').click();

  await page.evaluate(() => window.ranch.send({ type: 'prestige' }));
  const lab = dialog(page, 'Gene Lab');
  await lab.getByRole('button', { name: /^Ascension After a victory/ }).click();
  await lab.getByRole('button', { name: 'Ascension', exact: true }).click();
  await button(page, /^Frostbite/).click();
  await button(page, 'Ascend now').click();
  await button(page, 'Choose a map').click();
  await expect(button(page, 'Begin in the Bright Forest')).toBeVisible();
  expect((await view()).prestige.ascension.mutations).toEqual(['frostbite']);
});

test('a first defeat names nothing unmet, and the Pedlar waits for his riddle', async ({ page }) => {
  const { step } = await openPaused(page);
  const doomed = newRun();
  doomed.run.hearts = 0;
  await importSave(page, saveOf(doomed));
  await step(1);
  await expect(dialog(page, 'The house has fallen')).toContainText('Start over');
  await expect(dialog(page, 'The house has fallen')).not.toContainText(/crown|gene|\bpar\b|training|Fall back/i);

  await importSave(page, saveOf(atBreak({ wave: 7, run: { callsAttended: 2 } })));
  await button(page, 'Visit the Pedlar').click();
  await expect(dialog(page, 'The Pedlar')).toContainText('answer before wave 9 is cleared');
  for (const [words, reply] of [
    [RIDDLES[0].words[0], RIDDLES[0].reply],
    ['please', 'you are the first'],
    ['please', 'paid for that one already'],
  ]) {
    await page.getByRole('textbox').fill(words);
    await page.keyboard.press('Enter');
    await expect(page.getByText(reply).first()).toBeVisible();
  }
});
