import type { RelicId } from '../../content/relics.ts';

/** A fight has ten ticks to the second. */
export const FIGHT_TICKS_PER_SECOND = 10;
export const TOP_LEVEL = 5;

export interface GearSpec {
  /** Its rows, before it is turned. */
  shape: string[];
  /** What it does by itself. Thorns answer each bite instead of waiting. */
  act?: { does: 'hit' | 'block' | 'heal' | 'thorns'; amount: number; everyTicks: number };
  /** What it gives to each relic that acts and that it touches: `plus` to the amount, or a percentage. */
  boost?: { gives: 'plus' | 'power' | 'haste'; amount: number };
}

// biome-ignore format: a table reads best one row to an entry
export const GEAR = {
  rollingPin: { shape: ['##'], act: { does: 'hit', amount: 5, everyTicks: 12 } },
  glassSword: { shape: ['#', '#', '#'], act: { does: 'hit', amount: 11, everyTicks: 16 } },
  catapult: { shape: ['##', '# '], act: { does: 'hit', amount: 3, everyTicks: 6 } },
  anchor: { shape: [' # ', '###'], act: { does: 'hit', amount: 34, everyTicks: 34 } },
  hermitShell: { shape: ['##'], act: { does: 'block', amount: 5, everyTicks: 18 } },
  chickenSoup: { shape: ['# ', '##'], act: { does: 'heal', amount: 11, everyTicks: 26 } },
  cactus: { shape: ['# ', '##', ' #'], act: { does: 'thorns', amount: 13, everyTicks: 0 } },
  foolsGold: { shape: ['#'], boost: { gives: 'plus', amount: 2 } },
  clover: { shape: ['#'], boost: { gives: 'power', amount: 25 } },
  eggTimer: { shape: ['#', '#'], boost: { gives: 'haste', amount: 35 } },
  warDrum: { shape: ['##', '##'], boost: { gives: 'power', amount: 70 } },
  huntingHorn: { shape: ['###', '#  '], boost: { gives: 'haste', amount: 55 } },
} satisfies Partial<Record<RelicId, GearSpec>>;

export type GearKind = keyof typeof GEAR;
export const GEAR_KINDS = Object.keys(GEAR) as GearKind[];
export const specOf = (kind: GearKind): GearSpec => GEAR[kind];

export interface Gear {
  id: number;
  kind: GearKind;
  level: number;
  /** Quarter turns, clockwise. */
  turns: number;
  /** The top left of its bounds in the satchel, or null while it is on the table. */
  at: Square | null;
}

export type Square = [column: number, row: number];

/** Each level adds half of the first. */
export const atLevel = (amount: number, level: number): number => Math.round((amount * (level + 1)) / 2);

/** From the top left of its bounds. */
export function shapeOf({ kind, turns }: Pick<Gear, 'kind' | 'turns'>): Square[] {
  let squares = GEAR[kind].shape.flatMap((line, row) =>
    [...line].flatMap((letter, column): Square[] => (letter === '#' ? [[column, row]] : [])),
  );
  for (let turn = 0; turn < turns % 4; turn++) {
    const lastRow = Math.max(...squares.map(([, row]) => row));
    squares = squares.map(([column, row]) => [lastRow - row, column]);
  }
  return squares;
}

export function squaresOf(gear: Gear): Square[] {
  const { at } = gear;
  return at ? shapeOf(gear).map(([column, row]) => [at[0] + column, at[1] + row]) : [];
}

export function touch(one: Gear, other: Gear): boolean {
  const theirs = squaresOf(other);
  return squaresOf(one).some(([column, row]) =>
    theirs.some(([x, y]) => Math.abs(x - column) + Math.abs(y - row) === 1),
  );
}

export const boostersOf = (gear: Gear, all: Gear[]): Gear[] =>
  specOf(gear.kind).act ? all.filter((other) => specOf(other.kind).boost && touch(gear, other)) : [];

/** What a relic does where it lies, with its level and its neighbours. */
export function actOf(gear: Gear, all: Gear[]): GearSpec['act'] {
  const { act } = specOf(gear.kind);
  if (!act) return undefined;
  const sums = { plus: 0, power: 100, haste: 100 };
  for (const { kind, level } of boostersOf(gear, all)) {
    const { boost } = specOf(kind);
    if (boost) sums[boost.gives] += atLevel(boost.amount, level);
  }
  // Thorns cannot be hurried, so haste makes them sharper.
  const power = sums.power + (act.does === 'thorns' ? sums.haste - 100 : 0);
  const amount = Math.round(((atLevel(act.amount, gear.level) + sums.plus) * power) / 100);
  return { does: act.does, amount, everyTicks: (act.everyTicks * 100) / sums.haste };
}
