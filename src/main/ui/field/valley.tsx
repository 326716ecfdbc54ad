import { signal } from '@preact/signals';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { within } from '../../../content/geometry.ts';
import { outpostsText, unguardedLanes, watchText } from '../../lanes.ts';
import { announce, Button, Icon } from '../kit/index.ts';
import { game, useView } from '../link.ts';
import { atLeisure, atPeace } from '../peace.ts';
import { placeLaneWords } from '../signs/lane-words.ts';
import { useWatched } from '../use-watched.ts';

const PLACE_MS = 150;

const OPENINGS = [
  {
    title: 'The valley opens',
    text: 'An enemy that reaches an outpost feasts, and grows far stronger. Hold each path in front of its outpost.',
  },
  { title: 'The forest falls back', text: 'The paths are longer, and you have more banners to hold them with.' },
];

const opening = signal<(typeof OPENINGS)[number] | null>(null);

export function tellOpening(stage: number): void {
  const news = OPENINGS[Math.min(stage, OPENINGS.length) - 1];
  opening.value = news;
  announce(`${news.title}. ${news.text}`);
}

function dismiss(): void {
  opening.value = null;
}

/** It lasts until it is dismissed, a banner is planted or the fighting starts. */
export function OpeningNews() {
  const { peace, planted } = useView((view) => ({ peace: atPeace(view), planted: view.statistics.run.bannersPlanted }));
  useEffect(() => (peace ? dismiss : undefined), [peace, planted]);
  if (!peace || !opening.value) return null;
  return (
    <div class="prompt opening box">
      <Icon name="banner-1" />
      <p>
        <b class="headline">{opening.value.title}</b> {opening.value.text}
      </p>
      <Button icon="ui-close" aria-label="Dismiss" onClick={dismiss} />
    </div>
  );
}

function signsOf() {
  const field = document.querySelector('.field')?.getBoundingClientRect();
  return unguardedLanes(game.view.peek())
    .map(({ lane, outpost, stand }) => ({
      lane,
      says: `Guard ${outpost ? outpostsText([outpost]) : 'this path'}`,
      ...game.toScreen(stand),
    }))
    .filter(({ x, y }) => field && within(field, x, y))
    .map((sign) => ({ ...sign, x: sign.x - (field?.left ?? 0), y: sign.y - (field?.top ?? 0) }));
}

function Signs() {
  const signs = useWatched(signsOf);
  const text = useView(watchText);
  useEffect(() => announce(text), [text]);
  const host = useRef<HTMLDivElement>(null);
  const place = (afresh: boolean) => void (host.current && placeLaneWords(host.current, afresh));
  useLayoutEffect(() => place(true), [signs]);
  // Pickups come and go without rendering this.
  useEffect(() => {
    const timer = setInterval(place, PLACE_MS, false);
    return () => clearInterval(timer);
  }, []);
  return (
    <div ref={host} class="on-field" aria-hidden="true">
      {signs?.map(({ lane, says, x, y }) => (
        <div key={lane} class="lane-sign" style={{ translate: `${x}px ${y}px` }}>
          <b>{says}</b>
        </div>
      ))}
    </div>
  );
}

/** Before a wave, a sign on each of its lanes that no squad holds. Waves that tempo hurries need none. */
export function LaneSigns() {
  const shown = useView((view) => view.wave.watch.length > 0 && atLeisure(view));
  return shown ? <Signs /> : null;
}
