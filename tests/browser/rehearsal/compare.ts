import { PNG } from 'pngjs';

/** The stage alone, with whatever the page lays over it hidden. */
export async function capture(page) {
  await page.evaluate(() => {
    document.body.style.visibility = 'hidden';
    document.querySelector('.debug-overlay')?.remove();
    document.querySelector('canvas').parentElement.style.visibility = 'visible';
  });
  return PNG.sync.read(await page.screenshot()).data;
}

/** The mean difference of two pictures' channels out of 255, and the share of channels more than 16 apart. */
export function difference(a, b) {
  let [total, far] = [0, 0];
  for (let at = 0; at < a.length; at++) {
    const gap = Math.abs(a[at] - b[at]);
    total += gap;
    if (gap > 16) far++;
  }
  const channels = a.length * 0.75;
  return { mean: total / channels, farShare: far / channels };
}
