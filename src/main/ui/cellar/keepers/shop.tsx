import { useState } from 'preact/hooks';
import type { KeeperMood } from '../../../../../assets/cast/cellar/keepers.ts';
import { cellarNoises } from '../../../cellar-noises.ts';
import { Button, Dialog, repeats } from '../../kit/index.ts';
import { game } from '../../link.ts';
import { CORK_SOURCES, CorkPurse } from '../corks.tsx';
import type { PlaceProps } from '../place.ts';
import { PieceSketch } from '../sketch.tsx';
import { type Keeper, nextOf, type Say } from './keeper.ts';
import { Quiz } from './quiz.tsx';
import { WareCard } from './ware-card.tsx';
import './shop.css';

const PAGES = ['Wares', 'Quiz'] as const;

export function Shop({ keeper, close }: PlaceProps & { keeper: Keeper }) {
  const { name, title, lines, wares } = keeper;
  const [page, setPage] = useState<(typeof PAGES)[number]>('Wares');
  const [{ line, mood }, setSpeech] = useState(() => ({
    line: keeper.remark(game.view.peek()) || nextOf(lines.greeting),
    mood: 'calm' as KeeperMood,
  }));
  const say: Say = (line, mood = 'calm') => setSpeech({ line, mood });

  function chat() {
    cellarNoises.call('keeper');
    say(nextOf(lines.gossip));
  }

  return (
    <Dialog title={title} class={`cellar cellar-shop of-${keeper.id}`} aside={<CorkPurse />} onClose={close}>
      <div class="keeper">
        <button type="button" class="keeper-face" aria-label={`Chat with ${name}`} {...repeats()} onClick={chat}>
          <PieceSketch key={mood} piece={keeper.piece(mood)} pixels={Math.min(2.4, 1.2 * devicePixelRatio)} />
        </button>
        <p class="keeper-speech" role="status">
          <b>{name}</b>
          {line}
        </p>
      </div>
      <div class="keeper-counter">
        <div class="keeper-pages">
          {PAGES.map((each) => (
            <Button key={each} aria-pressed={each === page} onClick={() => setPage(each)}>
              {each}
            </Button>
          ))}
        </div>
        {page === 'Quiz' ? (
          <Quiz keeper={keeper} say={say} />
        ) : (
          <ul class="keeper-wares">
            {wares.map(([id, drawing]) => (
              <WareCard key={id} id={id} drawing={drawing} keeper={keeper} say={say} />
            ))}
          </ul>
        )}
        <p class="quiet keeper-note">{CORK_SOURCES} What you buy is yours for good.</p>
      </div>
    </Dialog>
  );
}
