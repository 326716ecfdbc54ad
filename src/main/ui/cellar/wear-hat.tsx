import type { HatId } from '../../../content/drawn-kinds.ts';
import { SLIME_KINDS } from '../../../content/slimes.ts';
import { Button } from '../kit/index.ts';
import { game, useView } from '../link.ts';

/** A prize goes on where it is won, since the wardrobe is a long way upstairs. */
export function WearHat({ hat }: { hat: HatId }) {
  const outfits = useView(({ rewards }) => rewards.journal.outfits);
  const worn = SLIME_KINDS.every((kind) => outfits[kind].hat === hat);
  function wear(): void {
    for (const kind of SLIME_KINDS) void game.send({ type: 'dress', kind, ...outfits[kind], hat });
  }
  return (
    <Button class="wear-hat" icon={`hat-${hat}`} aria-disabled={worn} onClick={wear}>
      {worn ? 'Everyone has it on' : 'Put it on everyone'}
    </Button>
  );
}
