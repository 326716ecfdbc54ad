import type { ArenaId } from '../../../content/regent.ts';

const WORDS: Record<ArenaId, { name: string; order: string; plight?: string }> = {
  flood: { name: 'Flood', order: 'Split your army among the islands.', plight: 'wading' },
  frost: { name: 'Frost', order: 'Cast to crack the ice. Ember keeps warm.', plight: 'frozen' },
  dark: { name: 'Darkness', order: 'Gather in the lamplight. Moon needs none.', plight: 'blind' },
  ruin: { name: 'Ruin', order: 'Leave the ground that cracks.' },
};

/** What the Regent has done to the ground, and what to do about it. */
export function ArenaLine({ arena, stranded }: { arena: ArenaId; stranded: number }) {
  const { name, order, plight } = WORDS[arena];
  return (
    <p class="boss-arena">
      <span role="status">
        <b>{name}.</b> {order}
      </span>
      {stranded > 0 && (
        <span class="tag red">
          {stranded} {plight}
        </span>
      )}
    </p>
  );
}
