import type { Page } from '@playwright/test';
import { openGame } from './index.ts';

export const viewOf = (page: Page) => page.evaluate(() => window.ranch.view());
export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
export const dialog = (page: Page, name: string) => page.getByRole('dialog', { name });

/** Opens the game paused and at low quality, which leaves the processor to the panels. */
export async function openPaused(page: Page, params: Record<string, string | number>): Promise<void> {
  await openGame(page, { quality: 'low', ...params });
  await page.evaluate(() => window.ranch.pause(true));
}

/** Steps until the run's count of something has risen above nought. */
export function playUntil(page: Page, statistic: 'defeats' | 'victories' | 'wavesCleared', ticks = 300) {
  return page.evaluate(
    async ([statistic, ticks]) => {
      const { ranch } = window;
      while ((await ranch.view()).statistics.run[statistic] === 0) await ranch.step(ticks);
    },
    [statistic, ticks],
  );
}
