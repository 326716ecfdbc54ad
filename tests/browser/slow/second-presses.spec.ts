import { POWER_CHOICES } from '../../../src/content/hero.ts';
import { CommandSchema } from '../../../src/protocol/commands.ts';
import { createScenario } from '../../../src/worker/origins/scenarios.ts';
import { saveOf } from '../../../src/worker/save/testing/games.ts';
import { sendWild } from '../../../src/worker/sim/effects/herd.ts';
import { tendHerd } from '../../../src/worker/sim/systems/herd/tend.ts';
import { loseWave, order } from '../../../src/worker/sim/testing/index.ts';
import { expect, gameReady, test } from '../support/index.ts';
import { card, click, openPaused } from '../support/play.ts';
import { importSave } from '../support/saves.ts';
import { button, dialog, showTab } from '../support/screens.ts';
import { RISKY, secondPresses } from '../support/second-presses.ts';

test.use({ reducedMotion: 'reduce' });

/** Commands that no button sends, or that spend and discard nothing. Any other must be sent in the tour below. */
// biome-ignore format: a list of words
const HARMLESS = [
  'claimChallenge', 'standingOrder',
  'arcadeScore', 'trial',
  'move', 'dismiss', 'flag', 'scatter', 'mark', 'collect', 'cursor', 'cast', 'squad', 'targeting', 'autoRestock', 'build',
  'relocate', 'say', 'dress', 'tempo', 'away', 'oath', 'fillSlot', 'foreman', 'enlist', 'balance', 'recruitTo',
  'chooseMap', 'dropBridge', 'pet', 'nameStud', 'dressStud', 'heirs', 'keystone', 'keepsake',
  'steer', 'heroStud', 'loadout', 'ware', 'answer',
];

/** A ranch that can afford everything, with lessons to skip, slimes to replace and the Pedlar waiting. */
function richRanch(change = (_world) => {}) {
  const world = createScenario('prestige-ready', 1);
  const { run, profile } = world;
  Object.assign(run.purse, { tokens: 500_000, essence: 50_000, points: 50, crowns: 30 });
  Object.assign(profile, { genes: 5000, lessons: [], victorious: true });
  Object.assign(profile.statistics, { prestiges: 1, genesEarned: 5000, victories: 1, babies: 0, moves: 0, marks: 0 });
  run.callsAttended -= 2;
  run.lost.push({ kind: 'rancher', squad: 0, banner: 0 });
  run.unlocks.push('pen5');
  run.abilities.sentry.owned = false;
  order(world, { type: 'build', kind: 'barrier', at: { x: 530, y: 250 } });
  change(world);
  return saveOf(world);
}

/** Eggs in the nest, and two wild slimes at the gate, so that a second press would have a second to take. */
function busyPen(world) {
  world.run.herd.nests[0].warmth = 1;
  tendHerd(world);
  for (const from of ['cage', 'champion'] as const) sendWild(world, from, 0, 0);
}

for (const way of ['a double click', 'a held Enter'] as const) {
  test(`${way} is one press on every control that spends, discards or confirms`, async ({ page }) => {
    test.slow();
    const { twice, missed, sent } = await secondPresses(page, way);
    const game = await openPaused(page);
    const panel = page.getByRole('region', { name: 'Ranch' });
    const top = page.locator('dialog').last();
    const on = (name) => top.getByRole('button', { name });

    async function agree(control) {
      await twice(control);
      await twice(page.locator('dialog.grim .dialog-actions .red'));
    }

    async function close(name) {
      await dialog(page, name).getByRole('button', { name: 'Close', exact: true }).click();
      await expect(dialog(page, name)).toBeHidden();
    }

    /** Presses every priced card there is, so that a new one is covered from its first day. */
    async function everyCard() {
      const cards = panel.locator(`${RISKY}.card`);
      await cards.first().waitFor();
      for (const name of await cards.locator('.card-name').allTextContents()) {
        const one = panel.locator('button.card', { has: page.locator(`.card-name:text-is("${name}")`) });
        await twice(one, { again: await one.evaluate((it) => it.hasAttribute('data-repeats')) });
        if (await page.locator('.in-hand').isVisible()) await button(page, 'Cancel').click();
      }
    }

    await importSave(page, richRanch());
    const bar = (name) => page.getByRole('region', { name: 'Selection' }).getByRole('button', { name });

    await test.step('contracts and orders', async () => {
      await twice(button(page, 'Skip this lesson'));
      await agree(button(page, 'Skip all lessons'));
      await twice(button(page, /^Restock/));
    });

    await test.step('the panel', async () => {
      await expect(card(page, 'Rancher')).toHaveAttribute('data-repeats');
      await everyCard();
      await showTab(page, 'Upgrades');
      await everyCard();
      await showTab(page, 'Army');
      await twice(card(page, 'Merge'));
      await showTab(page, 'Skills');
      await twice(card(page, 'Skill tree'));
      await twice(top.locator('.skill.affordable').first());
      await close('Skill tree');
      await showTab(page, 'Prestige');
      await everyCard();
      await twice(card(page, 'Gene Lab'));
      await twice(top.locator('.gene.affordable').first());
      await close('Gene Lab');
      await card(page, 'Foreman').click();
      await twice(on('Copy the ranch'));
      await agree(on('Copy the ranch'));
      await close('The Foreman');
    });

    await test.step('the Pedlar', async () => {
      await button(page, 'Visit the Pedlar').click();
      await twice(top.locator('.hats button').first());
      await twice(top.locator('.relic').first());
      await twice(on(/^Next lot/));
      await agree(on('Take none'));
      await close('The Pedlar');
    });

    await test.step('the selection', async () => {
      await click(page, await game.inTheClear('barrier'));
      await twice(bar(/^Upgrade/));
      await agree(bar(/^Sell/));
      for (const name of [
        /^Merge/,
        /^Evolve to Veteran/,
        /^Evolve to Elite/,
        /^Evolve to Crystal/,
        /^Evolve to Shadow/,
      ]) {
        if (/Merge|Crystal|Shadow/.test(name.source)) await importSave(page, richRanch());
        await page.locator('.field').focus();
        await page.keyboard.press('a');
        await twice(bar(name));
      }
      await agree(bar(/^Release/));
      await twice(button(page, /^Call early/));
    });

    await test.step('the herd', async () => {
      await importSave(page, richRanch(busyPen));
      await twice(button(page, /^Visit the herd/));
      await twice(top.locator('.candidate').first());
      await twice(on(/^Lead the/).first());
      await top.locator('.stud').first().click();
      await top.locator('.squad[aria-pressed="true"]').click();
      for (const stud of [0, 2]) await top.locator('.stud').nth(stud).click();
      await twice(on('Pair them'));
      await twice(on('Part them'));
      await top.locator('.stud').last().click();
      await agree(on(/^Let go/));
      await on('2 wild').click();
      await agree(on(/^Keep none/));
      await twice(top.locator('.candidate').first());
      await close('The herd');

      await importSave(page, richRanch(busyPen));
      await button(page, /^Visit the herd/).click();
      const asks = await on(/^Keep none/).evaluate((it) => it.hasAttribute('data-asks'));
      await (asks ? agree : twice)(on(/^Keep none/));
      await close('The herd');
    });

    await test.step('the hero', async () => {
      await importSave(
        page,
        richRanch(({ run }) => (run.statistics.bestWave = POWER_CHOICES[0].wave)),
      );
      await button(page, /^Choose a power/).click();
      await twice(on(/^Bowling Ball/));
    });

    await test.step('the Vault', async () => {
      await importSave(
        page,
        richRanch(({ profile }) => Object.assign(profile.cellar, { trophies: 20 })),
      );
      await button(page, 'Menu').click();
      await on('Cellar').click();
      await on(/The Vault/).click();
      await twice(top.locator('.vault-wares button').first());
      await close('The Vault');
    });

    await test.step('defeat', async () => {
      for (const name of [/^Retry/, /^Fall back/]) {
        await importSave(page, richRanch(loseWave));
        await twice(dialog(page, 'The house has fallen').getByRole('button', { name }));
      }
      await importSave(page, richRanch(loseWave));
      await agree(button(page, /^Start over/));
      await twice(button(page, 'Choose a map'));
      await twice(button(page, /^Begin in/));
    });

    await test.step('new lives', async () => {
      await importSave(page, richRanch());
      await showTab(page, 'Prestige');
      await twice(button(page, /^Prestige for/));
      await twice(button(page, 'Prestige now'));
      await button(page, 'Choose a map').click();
      await button(page, /^Begin in/).click();
      await expect(page.getByRole('dialog')).toHaveCount(0);
      await importSave(
        page,
        richRanch(({ profile }) => profile.geneLevels.ascension++),
      );
      await showTab(page, 'Prestige');
      await card(page, 'Ascension').click();
      await button(page, /^Frostbite/).click();
      await twice(button(page, 'Ascend now'));
      await button(page, 'Choose a map').click();
      await button(page, /^Begin in/).click();
      await expect(page.getByRole('dialog')).toHaveCount(0);
    });

    await test.step('settings and saves', async () => {
      await button(page, 'Menu').click();
      await on('Settings').click();
      await top.getByText('Keyboard', { exact: true }).click();
      await on(/^Pause Space/).click();
      await expect(top.getByText('Press a key')).toBeVisible();
      await page.keyboard.press('j');
      await agree(on('Restore the usual keys'));
      await close('Settings');
      await on('Saves').click();
      await twice(on('Hard reset'));
      await on('Cancel').click();
      await agree(on(/^Erase$/).first());
    });

    await test.step('the daily run', async () => {
      for (const name of ['Play today’s run', 'Start again']) {
        await page.reload();
        await gameReady(page);
        await button(page, 'Menu').click();
        await on('Daily run').click();
        await (name === 'Start again' ? agree : twice)(on(name));
        await expect(dialog(page, 'Daily run')).toBeHidden();
      }
    });

    const types = CommandSchema.options.map(({ entries }) => entries.type.literal);
    expect
      .soft(
        types.filter((type) => !sent.has(type) && !HARMLESS.includes(type)),
        'commands never sent',
      )
      .toEqual([]);
    expect(missed(), 'controls never pressed').toEqual([]);
  });
}
