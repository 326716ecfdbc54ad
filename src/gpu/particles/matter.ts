/** How each kind of particle moves and looks, in field units and seconds. The shaders get this as a constant table. */
const BLANK = {
  /** Negative rises. */
  gravity: 0,
  /** How fast it takes on the speed of the air. */
  drag: 1,
  /** The share of its speed that it keeps through a bounce. */
  bounce: 0,
  /** How fast the eddies in the air carry it. */
  eddy: 0,
  /** At most. Each lives between 60% of this and all of it. */
  seconds: 1,
  /** Its speed when sprayed: outwards, in radii of the spray, and upwards. */
  outwards: 2,
  upwards: 100,
  /** The height at which the weather lets it go. */
  ceiling: 0,
  length: 1,
  width: 1,
  /** It lies along its path, and is drawn out by so many seconds of it. With none it tumbles. */
  streak: 0,
  opacity: 1,
  /** From an ellipse (0), by way of a leaf, to a diamond (1) and a star beyond. */
  pointed: 0,
  /** How far one half is darker than the other. */
  crease: 0,
  gloss: 0,
  /** It gives its own light, and so has a halo and no shadow. */
  shine: 0,
};
type Matter = typeof BLANK;

// biome-ignore format: how it moves, then how it looks
const KINDS = {
  drop: { gravity: 520, drag: 1.1, bounce: 0.42, seconds: 2.6, outwards: 2.1, upwards: 175,
    length: 1.35, width: 1.35, streak: 0.007, opacity: 0.95, gloss: 0.75 },
  chip: { gravity: 600, drag: 0.7, bounce: 0.55, seconds: 3, outwards: 1.6, upwards: 230,
    length: 2.1, width: 1.5, pointed: 1, crease: 0.35 },
  ember: { gravity: -42, drag: 2.2, bounce: 0.5, eddy: 46, seconds: 2.8, outwards: 2.6, upwards: 90,
    length: 1.9, width: 1.9, streak: 0.022, shine: 1 },
  frost: { gravity: 46, drag: 3, bounce: 0.2, eddy: 22, seconds: 3, outwards: 3.1, upwards: 130,
    length: 2.3, width: 2.3, opacity: 0.9, pointed: 1.7, shine: 0.45 },
  leaf: { gravity: 62, drag: 2.6, eddy: 34, seconds: 34, ceiling: 130,
    length: 3.3, width: 2, pointed: 0.55, crease: 0.22 },
  rain: { gravity: 1300, drag: 3, seconds: 1.5, ceiling: 260,
    length: 1, width: 0.4, streak: 0.017, opacity: 0.42 },
  /** What is left of anything that falls in water, and of rain wherever it falls. */
  ripple: { seconds: 0.5, length: 4.2, width: 2.4, opacity: 0.5 },
} satisfies Record<string, Partial<Matter>>;

export type MatterName = keyof typeof KINDS;
export const MATTERS: readonly Matter[] = Object.values(KINDS).map((kind) => ({ ...BLANK, ...kind }));
export const MATTER = Object.fromEntries(Object.keys(KINDS).map((name, index) => [name, index])) as Record<
  MatterName,
  number
>;
