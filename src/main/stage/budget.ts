/** How freely the picture may use the GPU's memory. */
export interface Budget {
  /** Past this many, the render scale is lowered. */
  canvasPixels: number;
  /** Whether the atlas's sharp baked pages may be used. They are four times the size, in view or not. */
  sharpPages: boolean;
  /** The most room in the atlas for sprites drawn on demand. */
  finePixels: number;
  /** Rings of ground tiles held round the view, ready for a pan. */
  spareTiles: number;
}

/** Beyond a 4K screen's worth, more pixels cost much and show nothing. */
const ROOMY: Budget = { canvasPixels: 3840 * 2160, sharpPages: true, finePixels: 20e6, spareTiles: 1 };
/** All of it together stays under 64 MB: `npm run bench -- --only video`. */
const PHONE: Budget = { canvasPixels: 0.8e6, sharpPages: false, finePixels: 0.6e6, spareTiles: 0 };

/** No browser says how much memory its GPU has, so a phone is told by its screen, in CSS pixels. */
export const budgetFor = ({ width, height }: Pick<Screen, 'width' | 'height'>): Budget =>
  Math.min(width, height) < 500 && devicePixelRatio > 1 ? PHONE : ROOMY;
