import { STRAINS } from '../../../src/content/strains.ts';
import { TRAIT_WAVES } from '../../../src/content/themes.ts';
import { TRAITS } from '../../../src/content/traits.ts';
import { expectAccessible } from '../support/axe.ts';
import { expect, test } from '../support/index.ts';
import { openPaused } from '../support/play.ts';
import { importSave } from '../support/saves.ts';
import { button, dialog } from '../support/screens.ts';
import { breakBefore } from '../support/valley.ts';

test('an enemy’s tooltip and the bestiary say what answers its trait', async ({ page }) => {
  const { stepUntil } = await openPaused(page);
  await importSave(page, breakBefore(TRAIT_WAVES[0], 'biome0'));
  await button(page, /^Call early/).click();

  // It must have walked out from under the signposts.
  const bearer = () =>
    page.evaluate(async () =>
      (await window.ranch.entities()).find(
        ({ traits, x, y }) => traits?.length > 0 && document.elementFromPoint(x, y)?.tagName === 'CANVAS',
      ),
    );
  await stepUntil(async () => Boolean(await bearer()), 15);
  const { x, y, traits } = await bearer();
  const { answer, undoing } = TRAITS[traits[0]];
  const advice = `${STRAINS[answer].name} ${undoing}`;
  await page.mouse.move(x, y);
  await expect(page.locator('.tooltip')).toContainText(advice);

  await button(page, 'Menu').click();
  await button(page, 'Journal').click();
  await button(page, 'Bestiary').click();
  await expect(dialog(page, 'Journal')).toContainText(advice);
  await expectAccessible(page, 'the bestiary');
});
