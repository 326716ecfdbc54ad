import { capture, difference } from '../rehearsal/compare.ts';
import { openRehearsal } from '../rehearsal/open.ts';
import { BACKENDS, expect, test } from '../support/index.ts';

test.use({ webgpu: true, viewport: { width: 640, height: 360 } });

async function pictureOf(page, scene, readyDressed) {
  await page.evaluate((name) => window.show(name), scene);
  expect(await page.evaluate(() => window.stage.stats)).toMatchObject({ readyDressed });
  return capture(page);
}

for (const backend of BACKENDS) {
  test(`${backend} draws bodies that were dressed once as it draws them with their masks`, async ({ page }) => {
    await openRehearsal(page, backend);
    // So that the herd's cells are added to a picture that already has one.
    await page.evaluate(() => {
      window.sitter = { kind: 'elite', looks: { genome: ['moon3', 'moon3'], coat: null } };
      return window.show('sitter');
    });
    for (const quality of ['low', 'medium']) {
      await page.evaluate((level) => window.stage.setQuality(level), quality);
      const ready = await pictureOf(page, 'stillHerd', true);
      const { mean, farShare } = difference(ready, await pictureOf(page, 'stillHerdAndPrism', false));
      // Colouring before the filter and after it differ along outlines. A mip level too coarse puts 8% far apart.
      expect.soft(mean, `mean difference on ${quality}`).toBeLessThan(2.5);
      expect.soft(farShare, `share far apart on ${quality}`).toBeLessThan(0.05);
    }
  });
}
