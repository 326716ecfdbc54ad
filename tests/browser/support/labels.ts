import type { Page } from '@playwright/test';

/** Runs in the page. */
function survey(): string[] {
  const faults: string[] = [];
  for (const button of document.querySelectorAll<HTMLElement>('button.button')) {
    const box = button.getBoundingClientRect();
    // A button that is still springing into place is drawn smaller, and its rim with it.
    const rim = (button.clientLeft * box.width) / button.offsetWidth;
    const texts = document.createTreeWalker(button, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const { parentElement: label, textContent } = texts.currentNode;
      if (label.closest('.badge, .unseen, .key-hint') || !label.checkVisibility({ visibilityProperty: true })) continue;
      if (getComputedStyle(label).clipPath !== 'none') continue;
      const range = document.createRange();
      range.selectNode(texts.currentNode);
      const { left, right, top, bottom, width } = range.getBoundingClientRect();
      // A line's box is taller than its letters.
      const leading = Number.parseFloat(getComputedStyle(label).fontSize) * 0.2;
      const across = Math.max(box.left - left, right - box.right) + rim;
      const over = Math.max(across, box.top - top - leading, bottom - leading - box.bottom);
      if (width > 0 && over > 0.25) faults.push(`“${textContent}” overflows its button by ${over.toFixed(1)} px`);
    }
  }
  return faults;
}

/** The words that reach into the rim of their button, or beyond it. */
export const spilledLabels = (page: Page) => page.evaluate(survey);
