import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { BARREL, BRICK, JARS, LANTERN, SPIDER } from '../../../../../assets/cast/cellar/clutter.ts';
import { CABINETS, STAIRS, TERMINAL, TRIAL_GATE, VAULT } from '../../../../../assets/cast/cellar/fittings.ts';
import type { Piece } from '../../../../../assets/cast/cellar/piece.ts';
import { marketStall, witchHearth } from '../../../../../assets/cast/cellar/stalls.ts';
import { paintWalls } from '../../../../../assets/cast/cellar/walls.ts';
import { createPen } from '../../../../../assets/kit/index.ts';
import { cellarNoises } from '../../../cellar-noises.ts';
import { classes, repeats } from '../../kit/index.ts';
import { enterCellar, leaveCellar, type PlaceId } from '../place.ts';
import { PieceSketch } from '../sketch.tsx';
import type { Layout, SpotId } from './layouts.ts';
import { PLACES } from './places.ts';
import { POKES, type PokeId } from './pokes.ts';

const PIECES: Record<SpotId, Piece> = {
  stairs: STAIRS,
  trial: TRIAL_GATE,
  vault: VAULT,
  market: marketStall('calm'),
  witch: witchHearth('calm'),
  terminal: TERMINAL,
  arcade: CABINETS,
  lantern: LANTERN,
  jar: JARS,
  cellarSpider: SPIDER,
  barrel: BARREL,
  brick: BRICK,
};

/** From a lantern's hook down to its flame. */
const FLAME_DROP = 112;
const MOST_PIXELS = 2;

const isPoke = (id: SpotId): id is PokeId => id in POKES;
const percent = (share: number): string => `${share * 100}%`;

function boxOf({ width, height }: Layout, [id, x, y, scale = 1]: Layout['spots'][number]) {
  const { left, top, right } = PIECES[id].bounds;
  return {
    left: percent((x + left * scale) / width),
    top: percent((y + top * scale) / height),
    width: percent(((right - left) * scale) / width),
  };
}

const flamesOf = ({ spots }: Layout) =>
  spots.flatMap(([id, x, y, scale = 1]) => (id === 'lantern' ? [[x, y + FLAME_DROP * scale] as const] : []));

function Walls({ layout, pixels }: { layout: Layout; pixels: number }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const ctx = canvas.current?.getContext('2d');
    if (!ctx) return;
    ctx.setTransform(pixels, 0, 0, pixels, 0, 0);
    paintWalls(createPen(ctx, pixels, 7, { outer: 2, inner: 1.3 }), layout, flamesOf(layout));
  }, [layout, pixels]);
  return <canvas ref={canvas} class="cellar-walls" width={layout.width * pixels} height={layout.height * pixels} />;
}

interface SpotProps {
  style: ReturnType<typeof boxOf>;
  pixels: number;
}

function Poke({ id, style, pixels, onSay }: SpotProps & { id: PokeId; onSay(line: string): void }) {
  const [pokes, setPokes] = useState(0);
  const { name, lines } = POKES[id];
  function poke() {
    cellarNoises.call(id);
    onSay(lines[pokes % lines.length]);
    setPokes(pokes + 1);
  }
  return (
    <button
      type="button"
      class={classes('cellar-spot', pokes > 0 && (pokes % 2 ? 'poked' : 'poked-again'))}
      style={style}
      aria-label={name}
      {...repeats()}
      onClick={poke}
    >
      <PieceSketch piece={PIECES[id]} pixels={pixels} />
    </button>
  );
}

function Way({ id, style, pixels }: SpotProps & { id: PlaceId | 'stairs' }) {
  const { name, load } = id === 'stairs' ? { name: 'Upstairs', load: true } : PLACES[id];
  return (
    <button
      type="button"
      class={`cellar-spot to-${id}`}
      style={style}
      disabled={!load}
      onClick={() => (id === 'stairs' ? leaveCellar() : enterCellar(id))}
    >
      <PieceSketch piece={PIECES[id]} pixels={pixels} />
      <span class="cellar-plaque">{name}</span>
    </button>
  );
}

/** The room, whose things are its controls. */
export function Scene({ layout, onSay }: { layout: Layout; onSay(line: string): void }) {
  const { width, height, spots } = layout;
  const [pixels] = useState(() =>
    Math.min(MOST_PIXELS, Math.max(1, Math.min(innerWidth / width, innerHeight / height) * devicePixelRatio)),
  );
  return (
    <div class="cellar-scene" style={{ '--shape': width / height }}>
      <Walls layout={layout} pixels={pixels} />
      {flamesOf(layout).map(([x, y]) => (
        <i key={x} class="cellar-light" style={{ left: percent(x / width), top: percent(y / height) }} />
      ))}
      {spots.map((spot) => {
        const [id, x] = spot;
        const shared = { key: id + x, style: boxOf(layout, spot), pixels };
        return isPoke(id) ? <Poke {...shared} id={id} onSay={onSay} /> : <Way {...shared} id={id} />;
      })}
    </div>
  );
}
