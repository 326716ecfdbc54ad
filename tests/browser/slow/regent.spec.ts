import { BOSSES } from '../../../src/content/bosses.ts';
import { ARENA_IDS } from '../../../src/content/regent.ts';
import { saveOf } from '../../../src/worker/save/testing/games.ts';
import { bites } from '../../../src/worker/sim/formulas/arena.ts';
import { playUntil, putBoss, putDummy, readyToCast } from '../../../src/worker/sim/testing/index.ts';
import { expectAccessible } from '../support/axe.ts';
import { expect, test } from '../support/index.ts';
import { openPaused } from '../support/play.ts';
import { importSave } from '../support/saves.ts';

function inTheFrost(): string {
  const world = readyToCast('shove', 0, { run: { goldenSlimeTicks: 900 } });
  const regent = putBoss(world, 'oozeRegent', 400, 110);
  world.enemies.hp[regent] *= BOSSES.oozeRegent.phases[ARENA_IDS.indexOf('frost')].from - 0.01;
  playUntil(world, () => bites(world, 'frost'));
  putDummy(world, 400, 215);
  return saveOf(world);
}

test('the boss bar tells of the Regent’s frost, and an ability’s key cracks it', async ({ page }) => {
  await openPaused(page);
  await importSave(page, inTheFrost());
  const line = page.locator('.boss-arena');
  await expect(line).toContainText('Cast to crack the ice');
  await expect(line).toContainText('2 frozen');
  await expectAccessible(page, 'the Regent’s frost');
  await page.keyboard.press('1');
  await expect(line).not.toContainText('frozen');
});
