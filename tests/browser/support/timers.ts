import type { BrowserContext, Page } from '@playwright/test';

export type Timer = readonly [kind: 'setTimeout' | 'setInterval', ms: number];

export const AUTOSAVE: Timer = ['setInterval', 30_000];
export const LOOK_AROUND: Timer = ['setInterval', 10_000];
export const TAB_ANSWER: Timer = ['setTimeout', 3000];
export const CONTEXT_RESTORE: Timer = ['setTimeout', 3000];
export const TOAST_SHOWN: Timer = ['setTimeout', 3500];
export const REFUSAL_SHOWN: Timer = ['setTimeout', 2200];

/** The page's timers of this kind and length wait for `ring`, so that a slow machine cannot lose a race to them. */
export const holdTimer = (target: Page | BrowserContext, timer: Timer) =>
  target.addInitScript(([kind, ms]) => {
    const usual = window[kind];
    window[kind] = (call, delay, ...given) => {
      if (delay === ms) window[`${kind} ${ms}`] = () => call(...given);
      return usual(call, delay === ms ? 1e9 : delay, ...given);
    };
  }, timer);

/** Runs the last such timer to have been set. */
export const ring = (page: Page, timer: Timer) => page.evaluate(([kind, ms]) => void window[`${kind} ${ms}`](), timer);
