import { capture, difference } from '../rehearsal/compare.ts';
import { openRehearsal } from '../rehearsal/open.ts';
import { expect, meanColour, readPixels, test } from '../support/index.ts';

test.use({ viewport: { width: 480, height: 270 } });

const NIGHT = { daylight: 3 };
const show = (page, scene, look = NIGHT) => page.evaluate(([name, values]) => window.show(name, values), [scene, look]);

async function openOnHigh(page) {
  await openRehearsal(page);
  await page.evaluate(() => window.stage.setQuality('high'));
}

test('a slime is brighter on the side of the light', async ({ page }) => {
  await openOnHigh(page);
  async function leftLessRight(scene) {
    await show(page, scene);
    const flanks = await page.evaluate(() => [373, 427].map((x) => window.stage.camera.toClient(x, 222)));
    const pixels = await readPixels(page);
    const [left, right] = flanks.map(({ x, y }) => meanColour(pixels.around(x, y, 2))[1]);
    return left - right;
  }
  expect((await leftLessRight('litFromLeft')) - (await leftLessRight('litFromRight'))).toBeGreaterThan(40);
});

test('a blast bends the picture, but not under reduced motion', async ({ page }) => {
  await openOnHigh(page);
  const pictureOf = (scene) => show(page, scene).then(() => capture(page));
  const bending = async () => difference(await pictureOf('empty'), await pictureOf('blast')).mean;
  expect(await bending()).toBeGreaterThan(0.2);
  await page.evaluate(() => window.stage.setReducedMotion(true));
  expect(await bending()).toBe(0);
});

test('the pond moves on Medium, and stands still on Low', async ({ page }) => {
  await openRehearsal(page);
  await show(page, 'empty', { daylight: 1 });
  async function pondAt(quality, seconds) {
    const { x, y } = await page.evaluate(
      async ([level, time]) => {
        window.stage.setQuality(level);
        window.stage.holdTime(time);
        await window.stage.drawn();
        return window.stage.camera.toClient(35, 355);
      },
      [quality, seconds],
    );
    return Uint8Array.from((await readPixels(page)).around(x, y, 7).flatMap((colour) => [...colour, 255]));
  }
  const change = async (quality) => difference(await pondAt(quality, 3), await pondAt(quality, 4.5)).mean;
  expect(await change('low')).toBe(0);
  expect(await change('medium')).toBeGreaterThan(1);
});

test('a light that blinks ten times a second brightens the field at most three times', async ({ page }) => {
  await page.setViewportSize({ width: 160, height: 90 });
  await page.clock.install();
  await openOnHigh(page);
  await show(page, 'empty');
  await page.clock.pauseAt(Date.now() + 600_000);
  await page.evaluate(() => {
    window.stage.holdTime(null);
    window.strobe('storm');
  });
  await page.clock.runFor(1000);

  // The first refresh may find nothing new to draw, and an undrawn canvas reads as black.
  const frames = await page.evaluate(() => window.captured.slice(1).map(({ brightness }) => brightness));
  const onsets = frames.filter((brightness, at) => at > 0 && brightness > frames[at - 1] + 4);
  expect(frames.length).toBeGreaterThan(50);
  expect(onsets.length).toBeGreaterThan(0);
  expect(onsets.length).toBeLessThan(4);
});
