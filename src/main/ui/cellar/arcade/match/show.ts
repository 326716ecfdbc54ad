import { foeOf, type MatchBeat, MOVES } from '../../../../../arcade/match/rules.ts';
import { JELLIES } from '../../../../../content/jelly.ts';
import { enemyIcon } from '../../../../enemy-icon.ts';
import { counted } from '../../../format.ts';
import { cssColour } from '../../../kit/cosmetic.tsx';
import { beam, burst, find, fly, headline, jolt, say, spot } from '../kit/juice.ts';
import { hear } from '../kit/sound.ts';

const CHEERS = ['Splendid!', 'Squelchy!', 'Gloopendous!', 'Unstoppable!'];

function showPop({ popped, made, chain, points, game }: Extract<MatchBeat, { type: 'pop' }>): number {
  const foe = find('.match-foe > .icon');
  const blasts = popped.filter(({ piece }) => piece.kind !== 'plain' && piece.kind !== 'boulder');
  for (const { cell, piece } of popped) {
    const { kind, strain } = piece;
    burst(spot(cell), cssColour(JELLIES[strain ?? 'stone'].body), popped.length > 12 ? 3 : 6);
    if (kind === 'row' || kind === 'column') beam(spot(cell), kind);
    if (strain === game.weakness) fly(`strain-${strain}`, spot(cell), foe, 420);
  }
  say(spot(popped[popped.length >> 1].cell), `+${points}`);
  jolt(foe);
  hear('pop', chain - 1);
  if (made.length > 0) hear('power');
  if (chain > 2 && chain % 2 === 1) headline(CHEERS[Math.min((chain - 3) / 2, CHEERS.length - 1)], '#ffb0e0');
  if (blasts.length === 0) return 150;
  hear('boom');
  jolt(find('.playfield'));
  return 300;
}

/** Gives its length in ms. */
export function showBeat(beat: MatchBeat): number {
  if (beat.type === 'pop') return showPop(beat);
  if (beat.type === 'fall') return 260;
  if (beat.type === 'swap') {
    hear('slide');
    return 170;
  }
  hear(beat.type);
  if (beat.type !== 'stage') headline('No moves: reshuffle!');
  else {
    const { spareMoves } = beat;
    const bonus = spareMoves > 0 ? `, and +${spareMoves * MOVES.sparePoints} for speed` : '';
    headline(`Seen off! +${counted(MOVES.perFoe - spareMoves, 'move')}${bonus}`);
    burst(find('.match-foe > .icon'), '#c890ff', 14);
    fly(enemyIcon(foeOf(beat.game.stage - 1)), find('.match-foe > .icon'), find('.arcade-score'), 500);
  }
  return 500;
}
