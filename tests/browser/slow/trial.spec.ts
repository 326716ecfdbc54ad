import { ticks } from '../../../src/content/time.ts';
import { TRIAL } from '../../../src/content/trial.ts';
import { createScenario } from '../../../src/worker/origins/scenarios.ts';
import { saveOf } from '../../../src/worker/save/testing/games.ts';
import { expectAccessible } from '../support/axe.ts';
import { fingersOn } from '../support/fingers.ts';
import { expect, gameReady, test } from '../support/index.ts';
import { openPaused } from '../support/play.ts';
import { importSave } from '../support/saves.ts';
import { button } from '../support/screens.ts';

test.use({ viewport: { width: 720, height: 480 }, hasTouch: true, reducedMotion: 'reduce' });

const KEYS = { left: 'ArrowLeft', up: 'ArrowUp', right: 'ArrowRight', purse: 'ArrowDown' };

test('the King is fought by mouse, touch and keys, and his trophy is spent in the Vault', async ({ page }) => {
  test.slow();
  const ranch = createScenario('wave30', 1);
  ranch.profile.statistics.prestiges = 1;
  const { status, step, view } = await openPaused(page);
  await importSave(page, saveOf(ranch));
  const before = await status();
  const combo = async () => Number(await page.locator('.trial-combo b').textContent());
  const call = page.locator('.trial-call');

  async function enter() {
    await expect(page.locator('.trial-card')).toBeVisible();
    await expect.poll(async () => (await status()).paused).toBe(false);
    await page.evaluate(() => window.ranch.pause(true));
  }

  await button(page, 'Menu').click();
  await button(page, 'Cellar').click();
  await button(page, /King’s Trial/).click();
  await enter();
  await expectAccessible(page, 'the Trial’s card');
  await button(page, 'Spar').click();
  await step(ticks(TRIAL.countdownSeconds));

  const purse = await page.locator('[data-aim=purse]').boundingBox();
  const king = { x: purse.x + purse.width / 2, y: purse.y - 90 };
  await page.mouse.move(king.x, king.y);
  await page.mouse.down();
  await step(ticks(1));
  await page.mouse.up();
  expect(await combo()).toBe(TRIAL.tapsPerSecond);
  await (await fingersOn(page)).tap(king);
  await step(ticks(1));
  expect(await combo()).toBe(TRIAL.tapsPerSecond + 1);

  await step(ticks(0.6));
  await expect(call.locator('.urgent')).toBeVisible();
  await expectAccessible(page, 'an attack');
  for (let answers = 0; answers < 8 && (await call.locator('.urgent').count()) > 0; answers++) {
    const aim = await page.evaluate(() => document.querySelector('.trial-target.urgent')?.getAttribute('data-aim'));
    if (aim) await page.keyboard.press(KEYS[aim]);
    await step(8);
  }
  await expect(call).toContainText('Dodged');

  // Two more attacks come, and any but the Toll lands on idle hands.
  await step(ticks(10));
  await page.keyboard.press('Escape');
  await expectAccessible(page, 'the Trial, paused');
  await button(page, 'Give up').click();
  await step(1);
  await expect(page.locator('.trial-card')).toContainText(/Spar lost.*caught you/);
  await button(page, 'Leave').click();
  await expect.poll(async () => (await status()).hash).toBe(before.hash);

  await button(page, /King’s Trial/).click();
  await enter();
  await button(page, 'Level 1').click();
  await step(1);
  await page.keyboard.down('Space');
  await step(ticks(TRIAL.countdownSeconds + TRIAL.seconds / 2));
  await page.keyboard.up('Space');
  await expect(page.getByRole('heading', { name: /^Level 1 won/ })).toBeVisible();
  await expect(button(page, 'Level 2')).toBeDisabled();
  await expectAccessible(page, 'the Trial’s result');

  await button(page, /^The Vault/).click();
  await button(page, /buy Gauntlet/).click();
  await expect(button(page, 'Yours: Gauntlet')).toBeVisible();
  await expectAccessible(page, 'the Vault');
  await page.reload();
  await gameReady(page);
  expect((await view()).cellar).toMatchObject({ trialWins: 1, trophies: 0, wares: ['gauntlet'] });
});
