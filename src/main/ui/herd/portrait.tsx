import { useEffect, useRef } from 'preact/hooks';
import { breedName } from '../../../content/breeds.ts';
import { COATS } from '../../../content/herd.ts';
import { warn } from '../../game.ts';
import type { Sitter } from './portrait-painter.ts';

export interface PortraitProps extends Sitter {
  /** Its side, in CSS pixels. */
  size: number;
}

/** A slime as the field would draw it. The drawings are fetched when the first one is shown. */
export function Portrait({ size, ...sitter }: PortraitProps) {
  const { looks, kind, baby, hat, silhouette } = sitter;
  const canvas = useRef<HTMLCanvasElement>(null);
  const pixels = Math.round(size * Math.min(3, devicePixelRatio));
  useEffect(() => {
    let wanted = true;
    function paint({ paintPortrait }: typeof import('./portrait-painter.ts')): void {
      const ctx = wanted && canvas.current?.getContext('2d');
      if (!ctx) return;
      ctx.clearRect(0, 0, pixels, pixels);
      ctx.drawImage(paintPortrait(sitter, pixels), 0, 0);
    }
    // Each has a task of its own, or a bookful would hold up the page.
    void import('./portrait-painter.ts').then(
      (painter) => setTimeout(paint, 0, painter),
      () => warn('portraits', 'The portraits could not be loaded. Check the connection, then reload the page.'),
    );
    return () => {
      wanted = false;
    };
  }, [...looks.genome, looks.coat, kind, baby, hat, silhouette, pixels]);
  const name = `${looks.coat ? `${COATS[looks.coat].name} ` : ''}${breedName(looks.genome)}`;
  return (
    <canvas
      ref={canvas}
      class="slime-portrait"
      role="img"
      aria-label={silhouette ? 'Not found yet' : name}
      width={pixels}
      height={pixels}
      style={{ width: size, height: size, flex: 'none' }}
    />
  );
}
