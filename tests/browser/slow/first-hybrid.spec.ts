import { isHybrid } from '../../../src/content/genomes.ts';
import { ticks } from '../../../src/content/time.ts';
import { expect, test } from '../support/index.ts';
import { card, click, drag, openPaused } from '../support/play.ts';
import { readSign } from '../support/pointer.ts';
import { button, dialog, showTab } from '../support/screens.ts';

const SHOPPING = [
  ['Shop', 'Warrior'],
  ['Shop', 'Rancher'],
  ['Upgrades', 'Sparring'],
  ['Upgrades', 'Big Dinners'],
];

test.use({ reducedMotion: 'reduce' });

test('a new player who does only what the screen says has a hybrid leading the army', async ({ page }) => {
  test.slow();
  const { step, view } = await openPaused(page);
  const pen = dialog(page, 'The herd');
  const herdButton = button(page, 'Visit the herd');
  const obeyed: string[] = [];

  /** Presses the cards that the lessons have taught, for as long as they are lit. */
  async function shop() {
    for (const [tab, name] of SHOPPING) {
      if (!(await page.getByRole('tab', { name: tab }).isVisible())) continue;
      await showTab(page, tab);
      const lit = card(page, name).and(page.locator('.affordable'));
      while (await lit.isVisible()) {
        await lit.press('Enter');
        await step(0);
      }
    }
  }

  let shoppedFor = 1;
  for (let now = await view(); !isHybrid(now.herd.squads[0].worn.genome); now = await view()) {
    expect(obeyed.length, `${obeyed}`).toBeLessThan(60);
    expect(await herdButton.count()).toBe(Number(now.statistics.run.wildsMet > 0));
    const taught = await button(page, 'Skip this lesson').isVisible();
    const sign = taught && (await readSign(page));
    if (now.wave.phase === 'defeat') {
      // It keeps the purse and the herd, so the test does not hang on how hard these waves are.
      await button(page, /^Fall back/).click();
      await step(0);
      shoppedFor = 0;
    } else if (sign && /^(Click|Drag)/.test(sign.says)) {
      await (sign.to ? drag(page, sign.at, sign.to) : click(page, sign.at));
      await step(0);
      obeyed.push(sign.says);
    } else if (await pen.isVisible()) {
      await pen
        .getByRole('button', { name: /^(Back to the field|Close)$/ })
        .last()
        .click();
    } else if (now.wave.phase !== 'fight' && shoppedFor < now.wave.number) {
      shoppedFor = now.wave.number;
      await shop();
    } else {
      await step(ticks(now.wave.number < 2 ? 2 : 6));
    }
  }
  const { herd } = await view();
  const leader = herd.studs.find(({ id }) => id === herd.squads[0].stud);
  expect(leader.parents.map(({ name }) => name).sort()).toEqual(
    herd.studs
      .slice(0, 2)
      .map(({ name }) => name)
      .sort(),
  );
  await expect(pen).toContainText(`${leader.name} leads the army`);
  const choose = 'Click the one you like';
  const inThePen = obeyed.filter((says) => [choose, 'Drag me onto a mate', 'Click to lead'].includes(says));
  expect(inThePen).toEqual([choose, choose, 'Drag me onto a mate', choose, 'Click to lead']);
});
