import { fusionWith } from '../../../src/content/fusions.ts';
import { HERD } from '../../../src/content/herd.ts';
import { challengeFor } from '../../../src/content/honours/challenges.ts';
import { RELIC_IDS, RELICS } from '../../../src/content/relics.ts';
import { TALE_LINES } from '../../../src/content/tale-lines.ts';
import { createScenario } from '../../../src/worker/origins/scenarios.ts';
import { saveOf } from '../../../src/worker/save/testing/games.ts';
import { settle } from '../../../src/worker/sim/effects/settle.ts';
import { callsMade, relicsOnOffer } from '../../../src/worker/sim/formulas/pedlar.ts';
import { winWave } from '../../../src/worker/sim/testing/play.ts';
import { expectAccessible } from '../support/axe.ts';
import { expect, test } from '../support/index.ts';
import { openPaused } from '../support/play.ts';
import { importSave } from '../support/saves.ts';
import { button, dialog } from '../support/screens.ts';

test.use({ viewport: { width: 390, height: 844 }, reducedMotion: 'reduce' });

/** Before the Bindweed of wave 46, with every nest, and the Pedlar offering a relic that completes a pair. */
function lateRanch() {
  const world = createScenario('wave40', 1);
  const { run, profile } = world;
  Object.assign(profile.geneLevels, { haggler: 1, keepsake: 1, broodiness: 1 });
  Object.assign(profile, { challengesWon: [challengeFor('nest')], tales: ['brightBoss'] });
  while (run.wave < 46) winWave(world);
  for (const nest of run.herd.nests) Object.assign(nest, { clutch: null, pair: [] });
  run.purse.crowns = 20;
  run.callsAttended = callsMade(world) - 1;
  for (const held of RELIC_IDS) {
    run.relics = [...new Set(['spareBasket', held] as const)];
    settle(world);
    const partner = relicsOnOffer(world).find((id) => fusionWith(run.relics, id));
    if (partner) return { save: saveOf(world), partner };
  }
  throw new Error('The Pedlar offers nothing that pairs.');
}

test('the choices of the late game fit a phone, and break no rule of axe-core', async ({ page }) => {
  const { save, partner } = lateRanch();
  const { view } = await openPaused(page);
  await importSave(page, save);
  const check = async (name: string) => {
    await expectAccessible(page, name);
    const body = dialog(page, name).locator('> .dialog-body');
    expect(await body.evaluate((one) => one.scrollWidth - one.clientWidth), name).toBeLessThanOrEqual(0);
  };

  await page.keyboard.press('Shift+W');
  await expect(dialog(page, 'Forecast')).toContainText('Toffee, bred from Ember and Honey, undoes both.');
  await check('Forecast');
  await page.keyboard.press('Escape');

  await page.keyboard.press('Shift+H');
  await expect(page.locator('.paddock .nest')).toHaveCount(HERD.mostNests);
  for (const last of [page.locator('.paddock .nest').last(), page.locator('.paddock .stud').last()])
    await expect(last).toBeInViewport({ ratio: 0.9 });
  await button(page, 'Back to the field').click();

  await button(page, 'Panel: to the orders').click();
  await button(page, 'Visit the Pedlar').click();
  await button(page, new RegExp(`^${RELICS[partner].name}`)).press('Enter');
  await expect(page.locator('.relic.taken')).toBeFocused();
  await expect(page.locator('.relic.taken .relic-art img')).toHaveAttribute('src', /fusion-/);
  await check('The Pedlar');
  await page.keyboard.press('Escape');

  await button(page, /^Look/).click();
  const keepsake = dialog(page, 'Prestige').getByRole('button', { name: RELICS[partner].name });
  await expect(keepsake).toBeInViewport();
  await keepsake.press('Enter');
  await check('Prestige');
  await button(page, 'Prestige now').click();

  await expect(button(page, /^Seven-League/)).toBeVisible();
  await expect(button(page, /^Far Afield/)).toContainText('Needs Long Line.');
  await check('Gene Lab');
  await button(page, 'Choose a keystone').press('Enter');
  await button(page, /^Bastion/).press('Enter');
  await expect(button(page, /^The Few/)).toBeDisabled();
  await check('Keystones');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Keystone: Bastion')).toBeFocused();

  await button(page, 'Choose a map').click();
  await button(page, /^Begin in/).click();
  await expect(dialog(page, 'Gene Lab')).toBeHidden();
  expect(await view()).toMatchObject({ prestige: { keystone: 'bastion' }, rewards: { relics: [partner] } });
  await button(page, 'Menu').click();
  await button(page, 'Journal').click();
  await button(page, 'Story').click();
  await expect(dialog(page, 'Journal')).toContainText(TALE_LINES.brightBoss.text);
  await expect(dialog(page, 'Journal')).not.toContainText('The old Kings are back');
  await check('Journal');
});
