import { useLayoutEffect, useRef } from 'preact/hooks';
import { LESSONS, type LessonId } from '../../../content/contracts.ts';
import { type Area, grown, overlap, within } from '../../../content/geometry.ts';
import { lessonPlaces } from '../../camera/state.ts';
import { selectorOf } from '../control-names.ts';
import { classes, Icon } from '../kit/index.ts';
import { game, useView } from '../link.ts';
import { mattersIn, slimesShunned } from '../signs/landmarks.ts';
import { boxAt, isFree, spotFor, touches } from '../signs/placement.ts';
import { useWatched } from '../use-watched.ts';
import type { PointerTarget } from './aiming.ts';
import { POINTER_TARGETS } from './targets.ts';

const MARGIN = 6;
const PLACE_MS = 150;
/** What the ring and the hand take up round a place that has no frame. */
const HAND = { width: 84, height: 84 };
/** The words would rather be above the target, by this much. */
const LIFT = 16;
const CANDIDATES = `${selectorOf('herd:wild')}, ${selectorOf('herd:baby')}`;

/** What the words keep off: in a dialog the candidates to choose among, and elsewhere what matters on the field. */
function obstaclesOf(words: HTMLElement): Area[] {
  const boxesOf = (selector: string) =>
    [...document.querySelectorAll(selector)].map((one) => one.getBoundingClientRect());
  if (words.closest('dialog')) return boxesOf(CANDIDATES);
  const [field] = boxesOf('.game > .field');
  const inView = mattersIn(game.view.peek()).filter((area) => touches(area, field));
  return [...inView.map((area) => overlap(area, field)), ...boxesOf('.news-bar')];
}

/** Leaves the words where they are while that is free, and otherwise finds the nearest place that is. */
function placeWords(words: HTMLElement, { x, y, to, frame }: PointerTarget, afresh: boolean): void {
  const size = { width: words.offsetWidth, height: words.offsetHeight };
  const room = grown({ left: 0, top: 0, right: innerWidth, bottom: innerHeight }, -MARGIN);
  const own = [grown(boxAt({ x, y }, frame ?? HAND), frame ? MARGIN : 0), ...(to ? [boxAt(to, HAND)] : [])];
  const around = { room, barred: [...own, ...obstaclesOf(words)] };
  if (!afresh && isFree(words.getBoundingClientRect(), around)) return;
  const spot = spotFor(size, { x, y: y - LIFT }, around, words.closest('dialog') ? [] : slimesShunned());
  words.style.translate = `${Math.round(spot.x - x - size.width / 2)}px ${Math.round(spot.y - y - size.height / 2)}px`;
}

function Sign(target: PointerTarget) {
  const { x, y, to, says, gesture, frame } = target;
  const words = useRef<HTMLElement>(null);
  const latest = useRef(target);
  latest.current = target;
  useLayoutEffect(() => {
    const place = (afresh: boolean) => words.current && placeWords(words.current, latest.current, afresh);
    place(true);
    const timer = setInterval(place, PLACE_MS, false);
    return () => clearInterval(timer);
  }, []);
  const travel = to && { '--to': `${to.x - x}px ${to.y - y}px` };
  const size = frame && { '--across': `${frame.width / 2}px`, '--down': `${frame.height / 2}px` };
  return (
    <div
      class={classes('pointer', gesture, frame && 'framed')}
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
  const target = useWatched(() => {
    const found = POINTER_TARGETS[lesson](game.view.peek()) || null;
    const [places, seen] = [found?.places ?? [], game.camera.seen()];
    lessonPlaces.value = places;
    // Out of view it has a marker instead, until the camera comes.
    return places.every(({ x, y }) => within(seen, x, y)) && found;
  });
  useLayoutEffect(
    () => () => {
      lessonPlaces.value = [];
    },
    [],
  );
  return target ? <Sign key={target.says} {...target} /> : null;
}

/** A hand on the very thing that the lesson asks for. The card says the same to a screen reader. */
export function Pointer({ inPen = false }) {
  // A boss's warnings may fall anywhere, so then the hand keeps away.
  const lesson = useView(
    ({ rewards: { contract }, boss }) => (inPen || !boss) && contract?.type === 'lesson' && contract.id,
  );
  return lesson && (!inPen || LESSONS[lesson].whileHerdHas) ? <LessonPointer key={lesson} lesson={lesson} /> : null;
}
