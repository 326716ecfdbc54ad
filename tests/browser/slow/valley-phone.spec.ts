import { ticks } from '../../../src/content/time.ts';
import { PAUSES } from '../../../src/main/camera/director.ts';
import { fingersOn } from '../support/fingers.ts';
import { expect, test } from '../support/index.ts';
import { openPaused } from '../support/play.ts';
import { readSign } from '../support/pointer.ts';
import { importSave } from '../support/saves.ts';
import { button } from '../support/screens.ts';
import { brinkOfOpening } from '../support/valley.ts';

test.use({ hasTouch: true, isMobile: true, reducedMotion: 'reduce', viewport: { width: 390, height: 720 } });

test('on a phone, either way up, a finger splits a squad off and furls it again', async ({ page }) => {
  const { view, all, step, stepUntil } = await openPaused(page);
  const fingers = await fingersOn(page);
  const toOrders = button(page, 'Panel: to the orders');
  const planted = async () => (await view()).army.banners[1].at !== null;

  for (const size of [page.viewportSize(), { width: 750, height: 342 }]) {
    await page.setViewportSize(size);
    await importSave(page, brinkOfOpening());
    await stepUntil(async () => (await view()).site.stage > 0);
    if (await toOrders.isVisible()) await toOrders.tap();
    // Once the valley has been shown whole, the camera closes in on the ring that the lesson points at.
    await expect(page.locator('[data-opening]')).toHaveCount(0);
    await step(ticks(PAUSES.opened + 1));
    await expect.poll(() => page.evaluate(() => window.ranchStage.camera.zoom())).toBeGreaterThan(1.4);
    const to = await stepUntil(async () => (await readSign(page))?.to, ticks(2));
    const { x, y } = await button(page, 'Split off a squad').boundingBox();
    const strip = { x: x + 20, y: y + 20 };
    await fingers.swipe(strip, to);
    await expect.poll(planted).toBe(true);
    await expect.poll(() => all('flag')).toHaveLength(1);
    await fingers.swipe((await all('flag'))[0], strip);
    await expect.poll(planted).toBe(false);
  }
});
