import { useLayoutEffect, useRef } from 'preact/hooks';
import { drawingOf, type Piece } from '../../../../assets/cast/cellar/piece.ts';
import { type Bounds, type Drawing, paintSprite } from '../../../../assets/kit/index.ts';
import { classes } from '../kit/index.ts';
import './cellar.css';

/** Holds anything made by `thing`. */
const THING: Bounds = { left: -72, top: -122, right: 86, bottom: 18 };

interface SketchProps {
  drawing: Drawing;
  /** For each of the drawing's own units. CSS then sizes the canvas. */
  pixels?: number;
  class?: string;
}

/** A drawing, painted once by the page. It is decoration: whatever holds it has the name. */
export function Sketch({ drawing, pixels = 1, class: more }: SketchProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { left, top, right, bottom } = drawing.bounds ?? THING;
  const [width, height] = [right - left, bottom - top].map((side) => Math.round(side * pixels));
  useLayoutEffect(() => {
    const ctx = canvas.current?.getContext('2d');
    if (ctx) paintSprite(ctx, drawing, (pixels * 100) / drawing.size, left * pixels, top * pixels);
  }, [pixels]);
  return <canvas ref={canvas} class={classes('sketch', more)} width={width} height={height} />;
}

/** The sheets of a piece, one over another, each with its own motion. Give it a new `key` to have it painted again. */
export function PieceSketch({ piece, pixels }: { piece: Piece; pixels: number }) {
  const { left, top, right, bottom } = piece.bounds;
  return (
    <span class="cellar-piece" style={{ aspectRatio: `${right - left} / ${bottom - top}` }}>
      {piece.sheets.map((sheet, at) => (
        <Sketch
          key={at}
          drawing={drawingOf(piece, sheet)}
          pixels={pixels}
          class={sheet.motion && `does-${sheet.motion}`}
        />
      ))}
    </span>
  );
}
