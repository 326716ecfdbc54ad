import { middleOf } from '../../../src/content/geometry.ts';
import { fieldAt } from '../../../src/content/maps/catalogue/index.ts';
import { boundsOf } from '../../../src/content/maps/shapes.ts';
import { siteOn } from '../../../src/content/maps/spec.ts';
import { expect, meanColour, openGame, readPixels, test } from '../support/index.ts';

const { bounds, patches } = fieldAt(siteOn('millbrook', 1));
const POND = middleOf(
  boundsOf(patches.find(({ terrain, shape }) => terrain === 'water' && shape.type === 'oval').shape),
);

test.use({ webgpu: true, viewport: { width: 800, height: 800 } });

/** Takes the meadow to the opened valley, and gives each scale that the camera had on the way. */
async function scalesOnOpening(page, backend) {
  await openGame(page, { scenario: 'wave15', backend: 'webgl2', quality: 'low' });
  const opened = await page.evaluate(() => window.ranch.exportSave());
  await openGame(page, { scenario: 'wave10', backend, quality: 'low' });
  return page.evaluate(async (save) => {
    await window.ranch.pause(true);
    const scales = new Set();
    // Against the field's width, since the later save also brings the abilities' dock.
    const { width } = document.querySelector('.field').getBoundingClientRect();
    const widthNow = () => document.querySelector('.field').getBoundingClientRect().width;
    const { camera } = window.ranchStage;
    // `seen` fits the camera to the field as it is now, which the stage otherwise does later in the frame.
    const scale = () => camera.seen() && Number(((camera.scale() * width) / widthNow()).toFixed(6));
    const watch = () => scales.add(scale()) && requestAnimationFrame(watch);
    watch();
    await window.ranch.importSave(save);
    return [...scales.add(scale())];
  }, opened);
}

async function expectTheValley(page) {
  const { field } = await page.evaluate(() => window.ranch.status());
  const scale = field.width / (bounds.right - bounds.left);
  expect(field.height / scale).toBeCloseTo(bounds.bottom - bounds.top);
  const pixels = await readPixels(page);
  const [red, , blue] = meanColour(
    pixels.around(field.x + (POND.x - bounds.left) * scale, field.y + (POND.y - bounds.top) * scale, 3),
  );
  expect(blue).toBeGreaterThan(red + 40);
}

test('the camera draws out by degrees when the valley opens', async ({ page }) => {
  const scales = await scalesOnOpening(page, 'webgpu');
  expect(scales.length).toBeGreaterThan(10);
  expect(scales).toEqual(scales.toSorted((a, b) => b - a));
  await expectTheValley(page);
});

test('under reduced motion it cuts', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await scalesOnOpening(page, 'webgl2')).toHaveLength(2);
  await expectTheValley(page);
});
