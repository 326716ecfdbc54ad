import { expectAccessible } from '../support/axe.ts';
import { expect, test } from '../support/index.ts';
import { openPaused } from '../support/play.ts';
import { button } from '../support/screens.ts';

test.use({ viewport: { width: 800, height: 520 } });

test('a ranch past the second King faces the Horde, keeps its time, and is found as it was left', async ({ page }) => {
  const prepared = await openPaused(page, { scenario: 'prestige-ready' });
  await prepared.step(1);
  const text = await page.evaluate(() => window.ranch.exportSave());
  const { status, step, view } = await openPaused(page);
  expect(await page.evaluate((text) => window.ranch.importSave(text), text)).toEqual({ ok: true });
  const ranch = await status();

  await button(page, 'Menu').click();
  await button(page, 'The Horde').click();
  await expectAccessible(page, 'the Horde’s dialog');
  await button(page, 'Face the Horde').click();
  await expect.poll(async () => (await status()).paused).toBe(false);
  await page.evaluate(() => window.ranch.pause(true));
  expect((await status()).map).toBe('horde');
  await step(90);
  await page.getByRole('button', { name: /^North.*drop it/ }).click();
  await expect(page.getByRole('button', { name: /^North.*until the bridge rises/ })).toBeVisible();
  await expectAccessible(page, 'the Horde');
  const held = `0:${String(Math.floor((await view()).horde?.seconds ?? 0)).padStart(2, '0')}`;

  await button(page, 'Menu').click();
  await button(page, 'Back to the ranch').click();
  await expect.poll(async () => (await status()).hash).toBe(ranch.hash);
  await button(page, 'Menu').click();
  await button(page, 'The Horde').click();
  await expect(page.getByRole('heading', { name: `Your best time is ${held}` })).toBeVisible();
});

test('a phone shows much of the tide, and the banner at each crossing large enough to drag', async ({ page }) => {
  const { step } = await openPaused(page, { scenario: 'horde', camera: 'follow', scale: 0.35 });
  for (const [width, height] of [
    [390, 844],
    [844, 390],
    [320, 480],
  ]) {
    await page.setViewportSize({ width, height });
    await step(1);
    const { enemies, banners } = await page.evaluate(async () => {
      const { left, top, right, bottom } = document.querySelector('.game > .field').getBoundingClientRect();
      const seen = (await window.ranch.entities()).filter(({ x, y }) => x > left && x < right && y > top && y < bottom);
      const banners = seen.filter(({ kind, radius }) => kind === 'flag' && radius >= 12).map(({ squad }) => squad);
      return { enemies: seen.filter(({ traits }) => traits).length, banners };
    });
    expect(enemies, `at ${width} × ${height}`).toBeGreaterThan(3000);
    expect(banners, `at ${width} × ${height}`).toEqual(expect.arrayContaining([0, 1, 2]));
  }
});
