import type { KeeperMood } from '../../../../../assets/cast/cellar/keepers.ts';
import type { Piece } from '../../../../../assets/cast/cellar/piece.ts';
import type { Drawing } from '../../../../../assets/kit/index.ts';
import type { KeepersWareId } from '../../../../content/keepers.ts';
import type { View } from '../../../../protocol/view.ts';

export type KeeperId = 'market' | 'witch';

/** Each list of lines is said in turn. */
export interface Keeper {
  id: KeeperId;
  name: string;
  title: string;
  piece(mood: KeeperMood): Piece;
  wares: readonly (readonly [KeepersWareId, Drawing])[];
  /** What the ranch's present state calls for, if anything. It is said in place of a greeting. */
  remark(view: View): string | false;
  lines: Record<
    'greeting' | 'gossip' | 'poor' | 'on' | 'off' | 'right' | 'wrong' | 'prize' | 'sulk',
    readonly string[]
  >;
}

export type Say = (line: string, mood?: KeeperMood) => void;

const turns = new Map<readonly string[], number>();

export function nextOf(lines: readonly string[]): string {
  const turn = turns.get(lines) ?? 0;
  turns.set(lines, turn + 1);
  return lines[turn % lines.length];
}
