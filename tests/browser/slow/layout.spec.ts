import { createScenario } from '../../../src/worker/origins/scenarios.ts';
import { saveOf } from '../../../src/worker/save/testing/games.ts';
import { playUntil } from '../../../src/worker/sim/testing/index.ts';
import { expect, test } from '../support/index.ts';
import { spilledLabels } from '../support/labels.ts';
import { type Device, devicesFor, surveyLayout } from '../support/layout.ts';
import { openPaused } from '../support/play.ts';
import { importSave } from '../support/saves.ts';
import { breakBefore } from '../support/valley.ts';

const DEVICES: Device[] = [
  { width: 320, height: 480, font: 16, touch: true },
  { width: 390, height: 720, font: 16, touch: true },
  { width: 360, height: 640, font: 24, touch: true },
  { width: 667, height: 331, font: 16, touch: true },
  { width: 750, height: 342, font: 24, touch: true },
  { width: 1280, height: 720, font: 16, touch: false },
];
const LEAST_SHARE = 0.65;

test.use({ reducedMotion: 'reduce' });

test('at six sizes nothing covers what matters, and every control is on the screen', async ({ page }) => {
  const { view, all, step, stepUntil } = await openPaused(page, { scale: 0.35 });
  const become = await devicesFor(page);
  const met = new Set<string>();

  async function sample(moment: string): Promise<void> {
    for (const device of DEVICES) {
      const where = `${moment}, at ${device.width} × ${device.height}`;
      await become(device);
      // Signs look for a new place a few times a second.
      await expect(async () => {
        const { faults, share, seen, signs } = await surveyLayout(page);
        expect([...faults, ...(await spilledLabels(page))], where).toEqual([]);
        if (device.touch) expect(share, where).toBeGreaterThanOrEqual(LEAST_SHARE);
        for (const one of [...seen, ...signs.map((sign) => sign.split(' ')[0])]) met.add(one);
      }).toPass({ intervals: [100], timeout: 30_000 });
    }
  }

  await page.evaluate(() => window.ranch.send({ type: 'buy', kind: 'rancher', count: 2 }));
  await stepUntil(async () => (await all('baby'))[0], 60);
  await sample('the first baby');
  for (const number of [1, 2, 3]) {
    await stepUntil(async () => {
      const { wave } = await view();
      return wave.number === number && wave.phase === 'fight';
    }, 60);
    // The first is sampled at its first drop, and the others as they come down the path.
    await (number === 1 ? stepUntil(async () => (await all('essence'))[0], 60) : step(90));
    await sample(`wave ${number}`);
  }

  await importSave(page, breakBefore(36, 'wave35'));
  await sample('a late break, with paths to guard');

  const regent = createScenario('wave40', 1);
  playUntil(regent, () => regent.run.phase === 'fight');
  await importSave(page, saveOf(regent));
  await stepUntil(async () => (await view()).warnings[0], 20);
  await sample('the Regent');
  expect(await page.locator('.rail').evaluate((rail) => rail.scrollWidth - rail.clientWidth), 'the shop').toBe(0);
  await page.keyboard.press('a');
  await expect(page.getByRole('region', { name: 'Selection' })).toBeVisible();
  await sample('the Regent, with the army selected');
  await expect(page.getByRole('progressbar', { name: /Ooze Regent/ })).toBeVisible();

  const matters = ['house', 'breeder', 'baby', 'essence', 'nest', 'oozeRegent', 'warning'];
  const signs = ['speech', 'marker', 'signpost'];
  expect([...met], 'what the samples met').toEqual(expect.arrayContaining([...matters, ...signs]));
});
