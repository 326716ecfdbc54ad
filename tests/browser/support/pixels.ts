import type { Page } from '@playwright/test';
import { PNG } from 'pngjs';

export type Colour = readonly [red: number, green: number, blue: number];

/** A screenshot, addressed in CSS pixels of the viewport. It shows what a player sees, whichever backend drew it. */
export async function readPixels(page: Page) {
  const { width, height, data } = PNG.sync.read(await page.screenshot({ scale: 'css' }));

  function at(x: number, y: number): Colour {
    const [column, row] = [Math.round(x), Math.round(y)];
    if (!(column >= 0 && column < width && row >= 0 && row < height)) throw new Error(`${x}, ${y} is off the screen.`);
    const start = (row * width + column) * 4;
    return [data[start], data[start + 1], data[start + 2]];
  }

  /** Every pixel of the square that reaches `radius` from a point. */
  function around(x: number, y: number, radius: number): Colour[] {
    const side = 2 * radius + 1;
    return Array.from({ length: side * side }, (_, i) =>
      at(x - radius + (i % side), y - radius + Math.floor(i / side)),
    );
  }

  return { width, height, at, around };
}

export function meanColour(colours: readonly Colour[]): Colour {
  const mean = (channel: number) => colours.reduce((sum, colour) => sum + colour[channel], 0) / colours.length;
  return [mean(0), mean(1), mean(2)];
}

export function colourDistance(a: Colour, b: Colour): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}
