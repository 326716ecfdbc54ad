import { REFUSALS } from '../../../src/content/text.ts';
import { fingersOn } from '../support/fingers.ts';
import { expect, test } from '../support/index.ts';
import { drag, openPaused } from '../support/play.ts';
import { importSave } from '../support/saves.ts';
import { button } from '../support/screens.ts';
import { readyToAim } from '../support/valley.ts';

test.use({ hasTouch: true });

test('an ability is aimed by mouse, by finger and by keys, and can be put back', async ({ page }) => {
  const { view, place, all, status } = await openPaused(page, { camera: 'still' });
  await importSave(page, readyToAim());
  const casts = async () => (await view()).statistics.run.casts;
  async function slot(name: string) {
    const { x, y, width, height } = await button(page, new RegExp(`^Cast ${name}`)).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  await test.step('a drag shows whom it would catch, and casts nothing if it comes back', async () => {
    const [from, [spider]] = [await slot('Frost'), await all('spider')];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(spider.x, spider.y, { steps: 3 });
    await expect(page.locator('.hint')).toHaveText(/^Frost: \d+ enem/);
    await page.mouse.move(from.x, from.y, { steps: 3 });
    await page.mouse.up();
    await drag(page, from, await place(20, 20));
    await expect(page.locator('.hint.refused').first()).toHaveText(REFUSALS.outOfReach);
    expect(await casts()).toBe(0);
    await drag(page, from, spider);
    await expect.poll(casts).toBe(1);
  });

  await test.step('keys', async () => {
    for (const key of ['y', '6', 'e', 'Enter']) await page.keyboard.press(key);
    await expect.poll(async () => (await view()).abilities.vortex.charges).toBe(0);
  });

  await test.step('a finger, on a phone', async () => {
    await page.setViewportSize({ width: 390, height: 844 });
    await expect.poll(async () => (await status()).field.width).toBeLessThanOrEqual(390);
    await button(page, 'Panel: to the orders').tap();
    await (await fingersOn(page)).swipe(await slot('Sentry'), await place(150, 330));
    await expect
      .poll(async () => (await view()).structures.find(({ kind }) => kind === 'sentry')?.x)
      .toBeCloseTo(150, -1);
    expect(await casts()).toBe(3);
  });
});
