import type { Page } from '@playwright/test';
import { fingersOn } from './support/fingers.ts';
import { expect, test } from './support/index.ts';
import { apart, card, openPaused, type Place } from './support/play.ts';
import { button } from './support/screens.ts';

test.use({ hasTouch: true, isMobile: true });

async function centreOf(page: Page, name: string): Promise<Place> {
  const { x, y, width, height } = await card(page, name).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

for (const [width, height, deviceScaleFactor] of [
  [390, 844, 3],
  [844, 390, 1.75],
]) {
  test.describe(`a phone of ${width} × ${height} at a pixel ratio of ${deviceScaleFactor}`, () => {
    test.use({ viewport: { width, height }, deviceScaleFactor });

    test('is played by finger', async ({ page }) => {
      const game = await openPaused(page);
      const fingers = await fingersOn(page);
      let [rancher] = await game.all('rancher');

      await test.step('a cancelled drag does nothing, and a finished one moves the slime', async () => {
        const { hash } = await game.status();
        await fingers.swipe(rancher, await game.place(550, 220), 'touchCancel');
        expect((await game.status()).hash).toBe(hash);
        await fingers.swipe(rancher, await game.place(250, 250));
        rancher = await game.expectToLand(rancher, 250, 250);
      });

      await test.step('a long press shows a tooltip and selects nothing', async () => {
        await fingers.send('touchStart', rancher);
        await expect(page.getByText('Hits a second')).toBeVisible();
        await fingers.send('touchEnd');
        await expect(page.getByRole('region', { name: 'Selection' })).toBeHidden();
      });

      await test.step('a near miss catches a baby', async () => {
        const baby = await game.stepUntil(async () => (await game.all('baby'))[0], 60);
        const [breeder] = await game.all('breeder');
        await fingers.tap({ x: baby.x + Math.sign(baby.x - breeder.x) * 22, y: baby.y });
        await expect.poll(() => game.all('baby')).toEqual([]);
      });

      await test.step('a card dragged onto the field buys one slime, there', async () => {
        const { slimes } = await game.status();
        const meadow = await game.place(540, 300);
        await fingers.swipe(await centreOf(page, 'Rancher'), meadow);
        await expect.poll(async () => (await game.status()).slimes).toBe(slimes + 1);
        await game.step(1);
        expect((await game.all('rancher')).filter((slime) => apart(slime, meadow) < 15)).toHaveLength(1);
      });

      await test.step('two fingers zoom, one pans, and a tap still lands true', async () => {
        const { field } = await game.status();
        const { x, y } = await game.place(300, 240);
        await fingers.send('touchStart', { x: x - 30, y }, { x: x + 30, y });
        await fingers.send('touchMove', { x: x - 60, y }, { x: x + 60, y });
        await fingers.send('touchEnd');
        await expect.poll(async () => (await game.status()).field.width / field.width).toBeCloseTo(2, 1);

        const ground = await game.place(340, 270);
        await fingers.swipe(ground, { x: ground.x + 40, y: ground.y });
        await expect.poll(async () => apart(await game.place(340, 270), ground)).toBeCloseTo(40, 0);
        await sendByTaps(320, 260);
      });

      await test.step('and so it does once the phone is turned', async () => {
        await page.setViewportSize({ width: height, height: width });
        await game.step(1);
        await sendByTaps(260, 265);
      });

      async function sendByTaps(x: number, y: number) {
        await fingers.tap((await game.all('rancher')).find(({ id }) => id === rancher.id));
        await expect(page.getByRole('region', { name: 'Selection' })).toBeVisible();
        await fingers.tap(await game.place(x, y));
        await expect(page.getByRole('region', { name: 'Selection' })).toBeHidden();
        await game.expectToLand(rancher, x, y);
      }
    });

    test('scrolling the shop buys nothing, and a tap buys', async ({ page }) => {
      const game = await openPaused(page, { scenario: 'wave10' });
      const fingers = await fingersOn(page);
      await button(page, 'Panel: to the shop').tap();
      const food = card(page, 'Food');
      await food.scrollIntoViewIfNeeded();
      const { hash, essence } = await game.status();
      const from = await centreOf(page, 'Food');
      await fingers.tap(from);
      await expect.poll(async () => (await game.status()).essence).toBe(essence + 5);
      const bought = (await game.status()).hash;
      expect(bought).not.toBe(hash);

      await fingers.swipe(from, width < height ? { x: from.x - 120, y: from.y } : { x: from.x, y: from.y - 100 });
      await expect.poll(async () => apart(await centreOf(page, 'Food'), from)).toBeGreaterThan(40);
      expect((await game.status()).hash).toBe(bought);
    });
  });
}
