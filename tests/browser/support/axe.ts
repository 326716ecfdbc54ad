import type { Page } from '@playwright/test';
import axe from 'axe-core';
import { expect } from './index.ts';

/** Runs every rule of axe-core, WCAG 2.2's target size included, on the page as it stands. */
export async function expectAccessible(page: Page, screen: string): Promise<void> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const violations = await page.evaluate(async () => {
    // A dialog that is still fading in has no contrast to speak of.
    for (const animation of document.getAnimations()) {
      if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
    }
    const options = { resultTypes: ['violations'], preload: false, rules: { 'target-size': { enabled: true } } };
    const { violations } = await window.axe.run({ exclude: ['.debug-overlay'] }, options);
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
    );
  });
  expect.soft(violations, screen).toEqual([]);
}
