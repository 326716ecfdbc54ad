import { RANKS_OF_STRAIN, TOP_RANK } from '../../../content/genomes.ts';
import './rank-stars.css';

const STAR = 'M0 -7 2.3 -2.6 7 -1.8 3.6 1.7 4.3 6.5 0 4.3 -4.3 6.5 -3.6 1.7 -7 -1.8 -2.3 -2.6Z';

/** A plain slime has no rank, and shows nothing. */
export function RankStars({ rank }: { rank: number }) {
  if (rank === 0) return null;
  return (
    <svg class="rank-stars" viewBox="-8 -8 48 16" role="img" aria-label={`rank ${rank} of ${TOP_RANK}`}>
      {RANKS_OF_STRAIN.map((star) => (
        <path key={star} d={STAR} transform={`translate(${(star - 1) * 16})`} class={star <= rank ? 'earned' : ''} />
      ))}
    </svg>
  );
}
