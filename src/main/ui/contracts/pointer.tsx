import { useLayoutEffect, useRef } from 'preact/hooks';
import { LESSONS, type LessonId } from '../../../content/contracts.ts';
import { clamp } from '../../../content/growth.ts';
import { classes, Icon } from '../kit/index.ts';
import { game, useView } from '../link.ts';
import { useWatched } from '../use-watched.ts';
import type { PointerTarget } from './aiming.ts';
import { POINTER_TARGETS } from './targets.ts';

const MARGIN = 6;
/** What the hand and its words take up under the target. */
const ROOM_BELOW = 90;

function Sign({ x, y, to, says, gesture, frame, above }: PointerTarget) {
  const words = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const half = (words.current?.offsetWidth ?? 0) / 2 + MARGIN;
    words.current?.style.setProperty('--nudge', `${clamp(x, half, innerWidth - half) - x}px`);
  });
  // Over a baby is its countdown, so with no room below the words go beside it.
  const side = frame || above || gesture === 'wait' ? 'above' : y > innerHeight - ROOM_BELOW && 'beside';
  const travel = to && { '--to': `${to.x - x}px ${to.y - y}px` };
  const size = frame && { '--across': `${frame.width / 2}px`, '--down': `${frame.height / 2}px` };
  return (
    <div
      class={classes('pointer', gesture, frame && 'framed', side)}
      style={{ translate: `${x}px ${y}px`, ...travel, ...size }}
      aria-hidden="true"
    >
      <i class="pointer-ring" />
      {to && <i class="pointer-goal" />}
      {gesture !== 'wait' && <Icon name="ui-hand" />}
      <b ref={words} class="speech">
        {says}
      </b>
    </div>
  );
}

function LessonPointer({ lesson }: { lesson: LessonId }) {
  const target = useWatched(() => POINTER_TARGETS[lesson](game.view.peek()));
  return target ? <Sign key={target.says} {...target} /> : null;
}

/** A hand on the very thing that the lesson asks for. The card says the same to a screen reader. */
export function Pointer({ inPen = false }) {
  const lesson = useView(({ rewards: { contract } }) => contract?.type === 'lesson' && contract.id);
  return lesson && (!inPen || LESSONS[lesson].whileHerdHas) ? <LessonPointer key={lesson} lesson={lesson} /> : null;
}
