import { BACKENDS, colourDistance, expect, meanColour, readPixels, test } from './support/index.ts';
import { card, click, drag, openPaused } from './support/play.ts';

test.use({ sound: true });

for (const backend of BACKENDS) {
  test.describe(`on ${backend}`, () => {
    test.use({ webgpu: backend === 'webgpu', viewport: { width: 800, height: 560 } });

    test('the first wave is played by mouse', async ({ page }) => {
      const game = await openPaused(page, { backend });
      expect(await game.status()).toMatchObject({ backend, transport: 'shared', wave: 1, hearts: 10 });

      await test.step('a dragged slime is drawn where it lands', async () => {
        const [rancher] = await game.all('rancher');
        const before = await readPixels(page);
        await drag(page, rancher, await game.place(440, 215));
        const { x, y } = await game.expectToLand(rancher, 440, 215);
        const [ground, body] = [before, await readPixels(page)].map((pixels) => meanColour(pixels.around(x, y, 4)));
        const [red, green, blue] = body;
        expect(blue).toBeGreaterThan(Math.max(red, green));
        expect(colourDistance(body, ground)).toBeGreaterThan(60);
      });

      await test.step('catch a baby', async () => {
        const baby = await game.stepUntil(async () => (await game.all('baby'))[0], 60);
        const { tokens } = await game.status();
        await click(page, baby);
        await expect.poll(() => game.all('baby')).toEqual([]);
        expect((await game.status()).tokens).toBeGreaterThanOrEqual(tokens + 5);
      });

      await test.step('buy a slime', async () => {
        const { tokens, slimes } = await game.status();
        await card(page, 'Rancher').click();
        await expect.poll(async () => (await game.status()).slimes).toBe(slimes + 1);
        expect((await game.status()).tokens).toBeLessThan(tokens);
      });

      await test.step('mark an enemy', async () => {
        await game.stepUntil(async () => (await game.status()).enemies, 150);
        await game.step(60);
        await click(page, (await game.all('spider'))[0]);
        await expect.poll(async () => (await game.view()).statistics.run.marks).toBe(1);
      });

      await game.stepUntil(async () => (await game.status()).wave === 2, 150);
      expect(await game.status()).toMatchObject({ backend, hearts: 10, enemies: 0 });
    });
  });
}
