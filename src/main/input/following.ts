import { computed, signal } from '@preact/signals';
import { apart, middleOf, type Point, within } from '../../content/geometry.ts';
import { fieldAt } from '../../content/maps/catalogue/index.ts';
import { TICKS_PER_SECOND } from '../../content/time.ts';
import { wayTo } from '../camera/choice.ts';
import { Director, PAUSES, type Situation } from '../camera/director.ts';
import type { SightKind } from '../camera/sight.ts';
import { lessonPlaces, linkCamera, outlook, type Survey, waitsForPlayer } from '../camera/state.ts';
import { sightsOf } from '../camera/survey.ts';
import { createTravel } from '../camera/travel.ts';
import { type Controls, selection, tool } from '../game.ts';
import { reducedMotion, settings } from '../settings.ts';
import type { Stage, StageCamera } from '../stage/types.ts';
import { session } from '../storage/index.ts';
import { mattersOn } from '../ui/signs/landmarks.ts';
import { keepCursorInView } from './edges.ts';
import type { Hand } from './hand.ts';
import { heroIsInHand } from './hero.ts';

/** A paused game sends no reports, and its view may still be resized. */
const IDLE_LOOK_MS = 200;
/** A survey reads every body, so the Horde's is made twice a second and not with each report. */
const SURVEY_MS_PER_BODY = 0.05;
/** Nobody who watches a replay can tap these. */
const TAPPED: readonly SightKind[] = ['pickup', 'herd', 'lesson'];

const phoneQuery = matchMedia('(pointer: coarse), (max-width: 440px), (max-height: 440px)');
const onPhone = signal(phoneQuery.matches);
phoneQuery.addEventListener('change', () => {
  onPhone.value = phoneQuery.matches;
});

/** The title shows the whole map, and the Trial frames its King itself. */
const isStaged = computed(() => session.watching.value === 'peace' || session.watching.value === 'trial');
const directs = computed(
  () => !isStaged.value && (settings.value.camera === 'auto' ? onPhone.value : settings.value.camera === 'follow'),
);

/** Counts every press within the field's box, on its signs and markers too. */
function watchPresses(host: HTMLElement, onPress: () => void): () => boolean {
  const down = new Set<number>();
  const press = ({ isPrimary, pointerId, clientX, clientY }: PointerEvent) => {
    if (isPrimary) down.clear();
    if (!within(host.getBoundingClientRect(), clientX, clientY)) return;
    down.add(pointerId);
    onPress();
  };
  addEventListener('pointerdown', press, true);
  for (const type of ['pointerup', 'pointercancel'] as const)
    addEventListener(type, ({ pointerId }) => down.delete(pointerId), true);
  addEventListener('blur', () => down.clear());
  return () => down.size > 0;
}

/** Starts the director, and gives the camera that the hand is to use: one that tells it of every pan and zoom. */
export function startCamera(
  host: HTMLElement,
  stage: Stage,
  game: Controls,
  input: { hand(): Hand; changed(): void },
): StageCamera {
  const { camera } = stage;
  const director = new Director(camera, createTravel(camera, moved));
  const isPressed = watchPresses(host, () => director.pause(PAUSES.touched));
  let survey: Survey = { sights: [], keptClear: [] };
  let surveyDueMs = 0;
  let last = { ms: 0, tick: 0, seed: 0, aim: '' };
  let heroWas: Point | null = null;

  function publish(): void {
    const waits = directs.peek() && director.waitsForPlayer;
    const marked = waits || (camera.zoom() > 1 && !isStaged.peek());
    waitsForPlayer.value = waits;
    outlook.value = marked ? { ...survey, seen: camera.seen(), scale: camera.scale() } : null;
  }

  /** Where the cursor has been put, or what it follows. */
  const aimOf = ({ cursor, pinned }: Hand) => JSON.stringify(cursor && (pinned || cursor));

  function moved(): void {
    keepCursorInView(input.hand(), host.getBoundingClientRect());
    last.aim = aimOf(input.hand());
    input.changed();
    publish();
  }

  function isBusy(): boolean {
    const hand = input.hand();
    const asking = hand.pinned !== 0 && !hand.cursor;
    const inHand =
      tool.peek() !== null || selection.peek().length > 0 || hand.dragged !== null || hand.boxFrom !== null;
    return isPressed() || inHand || asking || hand.reins.isLed() || (hand.cursor !== null && aimOf(hand) !== last.aim);
  }

  /** Its seconds are the player's, at any speed of the game. A script's steps count in full, and end in a cut. */
  function takeStock(): Situation {
    const [view, nowMs, paused] = [game.view.peek(), performance.now(), game.paused.value];
    const ticks = view.tick - last.tick;
    if (ticks < 0 || view.seed !== last.seed) director.startAfresh();
    if (nowMs >= surveyDueMs || (paused && ticks !== 0)) {
      const picks = stage.picks();
      const replayed = session.watching.peek() === 'replay';
      const sights = sightsOf(view, picks, lessonPlaces.peek()).filter(
        ({ kind }) => !(replayed && TAPPED.includes(kind)),
      );
      survey = { sights, keptClear: mattersOn(view, picks) };
      surveyDueMs = nowMs + picks.length * SURVEY_MS_PER_BODY;
    }
    const seconds = ticks <= 0 ? 0 : paused ? ticks / TICKS_PER_SECOND : (nowMs - last.ms) / 1000;
    const busy = isBusy();
    if (input.hand().reins.isLed()) director.pause(PAUSES.led);
    last = { ms: nowMs, tick: view.tick, seed: view.seed, aim: aimOf(input.hand()) };
    return { view, sights: survey.sights, seconds, busy, cuts: reducedMotion.peek() || paused };
  }

  /** Left alone it goes back to a squad, in hand or not. */
  function watchHero({ view: { hero }, cuts }: Situation): void {
    const strays = heroIsInHand() && !isPressed() && !input.hand().reins.isLed();
    if (hero && heroWas && strays) director.keepUpWith(heroWas, hero, cuts);
    heroWas = hero;
  }

  function look(): void {
    if (directs.peek() || (camera.zoom() > 1 && !isStaged.peek())) {
      const situation = takeStock();
      // The valley is shown whole as it opens, and for a moment after.
      if (host.hasAttribute('data-opening')) director.yieldToOpening(situation.view.wave.phase === 'fight');
      else if (directs.peek()) director.direct(situation);
      watchHero(situation);
    }
    publish();
  }

  game.onReport(look);
  setInterval(() => performance.now() - last.ms >= IDLE_LOOK_MS && look(), IDLE_LOOK_MS);
  let wasDirecting = false;
  directs.subscribe((on) => {
    director.startAfresh();
    if (wasDirecting && !on) camera.reset();
    wasDirecting = on;
    queueMicrotask(look);
  });

  const steered: StageCamera = {
    ...camera,
    panBy(dx, dy) {
      const from = middleOf(camera.seen());
      camera.panBy(dx, dy);
      // A cursor that rests at the map's edge asks for a pan with every report.
      if (apart(from, middleOf(camera.seen())) < 0.01) return;
      if (!input.hand().reins.isLed()) director.playerPanned();
      publish();
    },
    zoomBy(factor, clientX, clientY) {
      camera.zoomBy(factor, clientX, clientY);
      if (directs.peek()) director.playerZoomed();
      publish();
    },
  };
  function goTo(place: Point): void {
    input.hand().reins.letCameraGo();
    director.goTo(place, reducedMotion.peek());
  }
  linkCamera({
    goTo,
    bringIntoView(place) {
      const to = wayTo(place, camera.seen(), fieldAt(game.view.peek().site).bounds);
      if (to) goTo(to);
      return to !== null;
    },
    follow() {
      director.follow({ ...takeStock(), cuts: reducedMotion.peek() });
      publish();
    },
    showWholeMap() {
      camera.reset();
      director.playerZoomed();
      moved();
    },
  });
  return steered;
}
