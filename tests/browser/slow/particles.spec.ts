import { openRehearsal } from '../rehearsal/open.ts';
import { expect, readPixels, test } from '../support/index.ts';

test.use({ webgpu: true, viewport: { width: 480, height: 270 } });

/** No ground, leaf or light is near this colour. */
const MAGENTA = 0xff00ff;
const SPOT = { x: 400, y: 230 };

const splash = (page, splashes, ticks) =>
  page.evaluate(([list, count]) => window.splash(list, count), [splashes, ticks]);

/** How many pixels are magenta, and their mean place and distance from the spot, in field units. */
async function magenta(page) {
  const { width, height, at } = await readPixels(page);
  const scale = width / 800;
  const found = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const [red, green, blue] = at(x, y);
      if (Math.min(red, blue) > green + 40) found.push([x / scale - SPOT.x, y / scale - SPOT.y]);
    }
  }
  const near = found.filter(([, y]) => y > -150);
  const mean = (of) => near.reduce((sum, point) => sum + of(point), 0) / near.length;
  return { pixels: near.length, down: mean(([, y]) => y), wide: mean(([x]) => Math.abs(x)) };
}

async function openOn(page, backend, quality) {
  await openRehearsal(page, backend);
  await page.evaluate((level) => {
    window.stage.holdTime(null);
    window.stage.setQuality(level);
    return window.show('empty').then(() => window.show('empty'));
  }, quality);
}

const DROPS = [['drops', SPOT.x, SPOT.y, 90, MAGENTA]];

test('on WebGPU a spray rises, comes down and dries up, and is blown out by a blast and in by a vortex', async ({
  page,
}) => {
  await openOn(page, 'webgpu', 'high');
  async function after(wind) {
    await splash(page, DROPS, 10);
    const flying = await magenta(page);
    await splash(page, [], 14);
    await splash(page, wind ? [[wind, SPOT.x, SPOT.y, 130]] : [], 16);
    const later = await magenta(page);
    await splash(page, [], 45);
    await splash(page, [], 45);
    expect((await magenta(page)).pixels).toBe(0);
    return { flying, later };
  }

  const calm = await after(null);
  expect(calm.flying.pixels).toBeGreaterThan(200);
  expect(calm.flying.down).toBeLessThan(-15);
  expect(Math.abs(calm.later.down)).toBeLessThan(10);
  expect((await after('blast')).later.wide).toBeGreaterThan(calm.later.wide * 1.3);
  expect((await after('vortex')).later.wide).toBeLessThan(calm.later.wide * 0.7);
});

test('Low, reduced motion and WebGL2 have no computed particles', async ({ page }) => {
  await openOn(page, 'webgpu', 'medium');
  const sprayed = async (change) => {
    await page.evaluate(change);
    await splash(page, [], 90);
    await splash(page, DROPS, 10);
    return (await magenta(page)).pixels;
  };
  expect(await sprayed(() => {})).toBeGreaterThan(50);
  expect(await sprayed(() => window.stage.setReducedMotion(true))).toBe(0);
  expect(await sprayed(() => [window.stage.setReducedMotion(false), window.stage.setQuality('low')])).toBe(0);
  expect(await sprayed(() => window.stage.setQuality('medium'))).toBeGreaterThan(50);
  expect(await sprayed(() => window.stage.setBackend('webgl2'))).toBe(0);
});

test('goo outlasts its splash and a change of backend, dries with the fighting, and is not on Low', async ({
  page,
}) => {
  await openOn(page, 'webgl2', 'medium');
  await splash(page, [['stain', SPOT.x, SPOT.y, 30, MAGENTA]], 1);
  const { pixels } = await magenta(page);
  expect(pixels).toBeGreaterThan(300);
  // More splashes than a frame holds, so only the ground still knows of the first.
  await splash(page, Array(600).fill(['blast', 0, 0, 1]), 9000);
  await page.evaluate(() => window.stage.setBackend('webgpu'));
  expect((await magenta(page)).pixels).toBeGreaterThan(pixels * 0.95);

  const after = (change, value) =>
    page
      .evaluate(change, value)
      .then(() => splash(page, [], 1))
      .then(() => magenta(page));
  expect((await after(() => window.stage.setQuality('low'))).pixels).toBe(0);
  await after(() => window.stage.setQuality('medium'));
  const fought = async (seconds) => (await after((time) => window.fight(time), seconds)).pixels;
  expect(await fought(90)).toBeLessThan(pixels * 0.8);
  expect(await fought(70)).toBe(0);
});
