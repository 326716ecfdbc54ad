import { capture, difference } from './rehearsal/compare.ts';
import { openRehearsal } from './rehearsal/open.ts';
import { colourDistance, expect, meanColour, openGame, readPixels, test } from './support/index.ts';

const VIEWPORT = { width: 640, height: 360 };
const QUALITIES = ['low', 'medium', 'high'];
test.use({ viewport: VIEWPORT });

const show = (page, scene, look = {}) => page.evaluate(([name, values]) => window.show(name, values), [scene, look]);

/** Pictures of the stage (a global's name) on one backend at each quality. */
async function picturesOn(page, stageName, backend) {
  const pictures = [];
  for (const quality of QUALITIES) {
    const stats = await page.evaluate(
      async ([name, wanted, level]) => {
        const stage = window[name];
        stage.holdTime(3);
        stage.setQuality(level);
        await stage.setBackend(wanted);
        return stage.stats;
      },
      [stageName, backend, quality],
    );
    expect(stats).toMatchObject({ backend, quality });
    pictures.push(await capture(page));
  }
  return pictures;
}

/** The tolerance: a mean difference under 0.5 of 255, and under one channel in a thousand more than 16 apart. */
async function expectBackendsToMatch(page, stageName) {
  const webgl2 = await picturesOn(page, stageName, 'webgl2');
  const webgpu = await picturesOn(page, stageName, 'webgpu');
  for (const [index, quality] of QUALITIES.entries()) {
    expect(new Set(webgpu[index]).size, `shades on ${quality}`).toBeGreaterThan(200);
    const { mean, farShare } = difference(webgl2[index], webgpu[index]);
    expect(mean, `mean difference on ${quality}`).toBeLessThan(0.5);
    expect(farShare, `share far apart on ${quality}`).toBeLessThan(0.001);
  }
}

test.describe('WebGPU and WebGL2 draw the same picture at each quality', () => {
  test.use({ webgpu: true });

  test('of every shape, act, motion and flag, in fog at dusk', async ({ page }) => {
    await openRehearsal(page);
    await show(page, 'vocabulary', { biome: 1, daylight: 2, weather: 1 });
    await expectBackendsToMatch(page, 'stage');
  });

  test('of every breed, rank and coat', async ({ page }) => {
    await openRehearsal(page);
    await show(page, 'herd');
    await expectBackendsToMatch(page, 'stage');
  });

  for (const biome of [0, 1, 2, 3]) {
    test(`of a battle in biome ${biome}`, async ({ page }) => {
      await openGame(page, { scenario: `biome${biome}`, backend: 'webgl2', quality: 'low' });
      await page.evaluate(() => window.ranch.pause(true).then(() => window.ranch.step(60)));
      await expectBackendsToMatch(page, 'ranchStage');
    });
  }
});

test('High has bloom that Low lacks, and it leaves the grass alone', async ({ page }) => {
  await openRehearsal(page);
  // No motes, so that the lamp is the only light.
  await page.evaluate(() => window.stage.setReducedMotion(true));
  const colourAt = async (scene, x, y) => {
    await show(page, scene);
    const point = await page.evaluate(([left, top]) => window.stage.camera.toClient(left, top), [x, y]);
    return meanColour((await readPixels(page)).around(point.x, point.y, 2));
  };
  const spill = async (x, y) => colourDistance(await colourAt('empty', x, y), await colourAt('lamp', x, y));

  expect(await spill(324, 280)).toBe(0);
  await page.evaluate(() => window.stage.setQuality('high'));
  expect(await spill(324, 280)).toBeGreaterThan(12);
  expect(await spill(500, 280)).toBe(0);
});

test('the ground that Low keeps behind the canvas follows the biome, the daylight and the camera', async ({ page }) => {
  await openRehearsal(page);
  await page.evaluate(() => window.stage.setReducedMotion(true));
  const pictureOn = async (quality, look) => {
    await page.evaluate((level) => window.stage.setQuality(level), quality);
    await show(page, 'empty', look);
    return capture(page);
  };

  await pictureOn('low', { biome: 0 });
  await pictureOn('low', { biome: 1 });
  await page.evaluate(() => window.stage.camera.zoomBy(2, 320, 180));
  await pictureOn('low', { biome: 1 });
  await page.evaluate(() => window.stage.camera.panBy(90, 40));
  const kept = await pictureOn('low', { biome: 1, daylight: 3 });
  // A flash, however faint, has the ground drawn on the canvas.
  const drawn = await pictureOn('low', { biome: 1, daylight: 3, flashStrength: 0.001 });
  expect(difference(kept, drawn).mean).toBeLessThan(1);
});

test('reduced motion removes flash and shake, and stills the scenery', async ({ page }) => {
  await openRehearsal(page);
  // With no GPU, only High has a ground that moves.
  await page.evaluate(() => window.stage.setQuality('high'));
  async function changes() {
    const pictureOf = (look) => show(page, 'vocabulary', look).then(() => capture(page));
    const calm = await pictureOf({});
    const flashed = await pictureOf({ flashStrength: 0.5 });
    const shaken = await pictureOf({ shakeUnits: 8 });
    await page.evaluate(() => window.stage.holdTime(11));
    const later = await pictureOf({});
    return [flashed, shaken, later].map((picture) => difference(calm, picture).mean);
  }

  for (const change of await changes()) expect(change).toBeGreaterThan(2);
  await page.evaluate(() => {
    window.stage.setReducedMotion(true);
    window.stage.holdTime(3);
  });
  expect(await changes()).toEqual([0, 0, 0]);
});

test('the screen flashes at most three times a second when every frame asks for a flash', async ({ page }) => {
  await page.setViewportSize({ width: 240, height: 135 });
  await page.clock.install();
  await openRehearsal(page);
  await show(page, 'empty');
  // The clock is stepped, so every frame of the three seconds is drawn however slow the machine is.
  await page.clock.pauseAt(Date.now() + 600_000);
  await page.evaluate(() => {
    window.stage.holdTime(null);
    window.strobe();
  });
  await page.clock.runFor(3000);

  const frames = await page.evaluate(() => window.captured);
  const onsets = frames.filter(({ brightness }, at) => at > 0 && brightness > frames[at - 1].brightness + 4);
  expect(frames.length).toBeGreaterThan(150);
  expect(onsets.length).toBeGreaterThan(4);
  for (const { ms } of onsets)
    expect(onsets.filter((other) => other.ms >= ms && other.ms <= ms + 1000).length).toBeLessThan(4);
});
