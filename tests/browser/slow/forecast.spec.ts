import { fieldAt } from '../../../src/content/maps/catalogue/index.ts';
import { STRAINS } from '../../../src/content/strains.ts';
import { TRAITS } from '../../../src/content/traits.ts';
import { expectAccessible } from '../support/axe.ts';
import { expect, test } from '../support/index.ts';
import { openPaused } from '../support/play.ts';
import { importSave } from '../support/saves.ts';
import { button, dialog } from '../support/screens.ts';
import { breakBefore } from '../support/valley.ts';

/** The class of whatever lies over one of these places. */
const coversOf = (places) =>
  [...document.querySelectorAll('.signpost')]
    .filter((cover) => cover.checkVisibility({ visibilityProperty: true }))
    .filter((cover) => {
      const { left, top, right, bottom } = cover.getBoundingClientRect();
      return places.some(({ x, y }) => x > left && x < right && y > top && y < bottom);
    })
    .map(({ className }) => className);

test('the forecast stands at the gates, says what answers a trait, and can be read in a fight', async ({ page }) => {
  const { view, place, step, all } = await openPaused(page);
  await importSave(page, breakBefore(20, 'wave20'));
  const { site, forecast } = await view();
  const { trait } = forecast.flatMap(({ lanes }) => lanes).find(({ question }) => question).question;
  const answer = `${STRAINS[TRAITS[trait].answer].name} ${TRAITS[trait].undoing}`;
  const tile = page.locator(`.omen[data-trait="${trait}"]`).first();

  await tile.hover();
  await expect(page.getByRole('tooltip')).toContainText(answer);
  await expectAccessible(page, 'the signposts');
  await tile.click();
  await expect(dialog(page, 'Forecast').getByRole('status')).toContainText(answer);
  await expectAccessible(page, 'the forecast');
  await page.keyboard.press('Escape');

  async function covers(...kinds) {
    const { lanes, house } = fieldAt(site);
    const fixed = await Promise.all([house, ...lanes.map(({ path }) => path[0])].map(({ x, y }) => place(x, y)));
    return page.evaluate(coversOf, [...fixed, ...(await all(...kinds))]);
  }
  for (const [width, height] of [
    [390, 844],
    [844, 390],
    [960, 600],
  ]) {
    await page.setViewportSize({ width, height });
    await expect.poll(covers, `${width} × ${height}`).toEqual([]);
  }

  await button(page, /^Call early/).click();
  for (let look = 0; look < 6; look++) {
    await step(60);
    await expect.poll(() => covers(forecast[0].boss)).toEqual([]);
  }
  expect(await all(forecast[0].boss)).toHaveLength(1);
  await page.keyboard.press('Shift+W');
  await expect(dialog(page, 'Forecast').getByRole('heading', { level: 3 })).toHaveText([
    /20 under way/,
    /21 next/,
    /22 after that/,
  ]);
});

test('a signpost makes way for a banner, so that it can be dragged', async ({ page }) => {
  await page.setViewportSize({ width: 1100, height: 640 });
  const { all, step } = await openPaused(page, { scenario: 'prestige-ready', map: 'rootcoil' });
  await page.locator('.signpost:visible').first().waitFor();
  // They stand partly over ground where no banner can.
  const planted = await page.locator('.signpost:visible').evaluateAll(async (signposts) => {
    for (const signpost of signposts) {
      const { left, top, right, bottom } = signpost.getBoundingClientRect();
      for (const x of [left + 8, right - 8]) {
        const to = window.ranchStage.camera.toField(x, (top + bottom) / 2 + 16);
        if ((await window.ranch.send({ type: 'flag', to })).ok) return true;
      }
    }
  });
  expect(planted).toBe(true);
  await step(1);
  const banner = (await all('flag')).find(({ squad }) => squad === 0);
  await expect.poll(() => page.evaluate(({ x, y }) => document.elementFromPoint(x, y).tagName, banner)).toBe('CANVAS');
});
