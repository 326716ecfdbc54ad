import type { Page } from '@playwright/test';

/** What the pointing hand says and where it points, once it has had two looks at the stepped game and come to rest. */
export function readSign(page: Page) {
  return page.evaluate(async () => {
    const centre = (element) => {
      const box = element?.getBoundingClientRect();
      return box && { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
    };
    const read = () => {
      const sign = document.querySelector('dialog[open] .pointer') ?? document.querySelector('.pointer');
      return sign && { says: sign.textContent, at: centre(sign), to: centre(sign.querySelector('.pointer-goal')) };
    };
    for (let before: string | undefined; ; ) {
      // The hand looks again ten times a second.
      await new Promise((resolve) => setTimeout(resolve, 120));
      const now = read();
      if (JSON.stringify(now) === before) return now;
      before = JSON.stringify(now);
    }
  });
}
