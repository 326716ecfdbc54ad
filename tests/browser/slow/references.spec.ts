import { readFileSync, writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { capture, difference } from '../rehearsal/compare.ts';
import { openRehearsal } from '../rehearsal/open.ts';
import { REFERENCES } from '../rehearsal/references.ts';
import { BACKENDS, expect, test } from '../support/index.ts';

const FOLDER = 'tests/fixtures/pictures';
const VIEW = { width: 480, height: 270 };
test.use({ webgpu: true, viewport: VIEW });

const encoded = (data) => PNG.sync.write({ ...VIEW, data }, { colorType: 2 });

async function pictureOf(page, backend, { scene, quality, look, stains = [] }) {
  const stats = await page.evaluate(
    async ([name, level, values, splashes]) => {
      window.stage.setQuality(level);
      await window.show(name, values);
      await window.splash(splashes, 1, name);
      return window.stage.stats;
    },
    [scene, quality, look, stains],
  );
  expect(stats).toMatchObject({ backend, quality, missingSprites: [] });
  return capture(page);
}

// WebGL2 comes first, so that what it renews is what WebGPU is held to.
for (const backend of BACKENDS) {
  test(`${backend} draws the reference pictures`, async ({ page }, { config }) => {
    const renewing = config.updateSnapshots === 'all' && backend === 'webgl2';
    await openRehearsal(page, backend);
    for (const [name, reference] of Object.entries(REFERENCES)) {
      const [drawn, path] = [await pictureOf(page, backend, reference), `${FOLDER}/${name}.png`];
      if (renewing) writeFileSync(path, encoded(drawn));
      const { mean, farShare } = difference(drawn, PNG.sync.read(readFileSync(path)).data);
      const copy = test.info().outputPath(`${name}.png`);
      writeFileSync(copy, encoded(drawn));
      const advice = `${copy} against ${path}. If the change is meant: npm run references`;
      expect.soft(mean, advice).toBeLessThan(0.5);
      expect.soft(farShare, advice).toBeLessThan(0.001);
    }
  });
}
