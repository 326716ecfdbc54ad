import type { Point } from '../../../gpu/camera.ts';

/** Packs boxes into a rectangle as they come, in rows of like height. Nothing placed is ever moved. */
export class Shelves {
  private readonly width: number;
  private readonly height: number;
  private readonly rows: { y: number; height: number; filled: number }[] = [];
  private top = 0;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
  }

  /** Null if there is no room. */
  place(width: number, height: number): Point | null {
    if (width > this.width) return null;
    const roomy = this.rows.filter((row) => row.height >= height && row.filled + width <= this.width);
    let row = roomy.sort((a, b) => a.height - b.height).at(0);
    if ((!row || row.height > 1.5 * height) && this.top + height <= this.height) {
      row = { y: this.top, height, filled: 0 };
      this.rows.push(row);
      this.top += height;
    }
    if (!row) return null;
    row.filled += width;
    return { x: row.filled - width, y: row.y };
  }
}
