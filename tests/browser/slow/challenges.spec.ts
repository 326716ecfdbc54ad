import type { Page } from '@playwright/test';
import { CHALLENGE_WORDS, PRIZE_WORDS } from '../../../src/content/honours/challenge-words.ts';
import { CHALLENGE_IDS, CHALLENGES } from '../../../src/content/honours/challenges.ts';
import { MEDAL_IDS } from '../../../src/content/honours/medals.ts';
import { createChallenge } from '../../../src/worker/origins/challenges.ts';
import { saveOf } from '../../../src/worker/save/testing/games.ts';
import { winWave } from '../../../src/worker/sim/testing/index.ts';
import { expectAccessible } from '../support/axe.ts';
import { expect, test } from '../support/index.ts';
import {
  button,
  dialog,
  fromMenu,
  importSave,
  neverRun,
  openRanch,
  SMALL,
  seasonedWorld,
  status,
  step,
  storedText,
  whileClosed,
} from '../support/saves.ts';

test.use(SMALL);

const [ID] = CHALLENGE_IDS;
const { name } = CHALLENGE_WORDS[ID];
const { firstWave, goalWave, opensAt, prize } = CHALLENGES[ID];

function decoratedRanch() {
  const world = seasonedWorld();
  world.profile.statistics.prestiges = 1;
  world.profile.medals = MEDAL_IDS.slice(0, opensAt);
  return saveOf(world);
}

/** Its last wave, with every enemy gone, and this many hearts. */
function oneTickFromTheEnd(hearts: number) {
  const world = createChallenge(ID);
  while (world.run.wave < goalWave) winWave(world);
  Object.assign(world.run, { phase: 'fight', spawned: world.plan.spawns.length, hearts });
  return saveOf(world);
}

const cardOf = (page: Page, title: string) => page.getByRole('button', { name: new RegExp(`^${title}`) });

async function reloadAndCarryOn(page: Page, text: string) {
  await whileClosed(
    page,
    (text) => {
      const key = 'slime-rancher-defense:challenge';
      localStorage.setItem(key, JSON.stringify({ ...JSON.parse(localStorage.getItem(key)), text }));
    },
    text,
  );
  await openRanch(page);
  await fromMenu(page, 'Challenges');
  await cardOf(page, name).click();
  await button(page, `Carry on from wave ${goalWave}`).click();
  await expect(page.getByRole('region', { name: 'Challenge' })).toBeVisible();
  await step(page, 1);
}

test('a challenge is begun, resumed, lost and won, and its prize comes home though the page closes', async ({
  page,
}) => {
  await neverRun(page.context());
  await openRanch(page);
  await importSave(page, decoratedRanch());
  await fromMenu(page, 'Challenges');
  const last = CHALLENGE_IDS.at(-1);
  await expect(cardOf(page, CHALLENGE_WORDS[last].name)).toBeDisabled();
  await expect(cardOf(page, CHALLENGE_WORDS[last].name)).toContainText(`Opens at ${CHALLENGES[last].opensAt} medals`);
  await expectAccessible(page, 'the challenges');
  await cardOf(page, name).click();
  await button(page, 'Start').click();
  await expect(page.getByRole('region', { name: 'Challenge' })).toContainText(`Beat wave ${goalWave}`);
  expect((await status(page)).wave).toBe(firstWave);

  await reloadAndCarryOn(page, oneTickFromTheEnd(0));
  await button(page, `Retry wave ${goalWave}`).click();
  await expect(dialog(page, 'The house has fallen')).toBeHidden();

  await reloadAndCarryOn(page, oneTickFromTheEnd(3));
  await expect(dialog(page, 'Challenge won!')).toContainText(PRIZE_WORDS[prize].name);
  const before = await storedText(page);
  await openRanch(page);
  await expect.poll(() => page.evaluate(async () => (await window.ranch.view()).rewards.prizes)).toEqual([prize]);
  await expect.poll(() => storedText(page)).not.toBe(before);
  expect((await status(page)).wave).toBe(seasonedWorld().run.wave);
});
