import { useEffect, useRef } from 'preact/hooks';
import { breedName } from '../../../content/breeds.ts';
import { COATS } from '../../../content/herd.ts';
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
    void import('./portrait-painter.ts').then(({ paintPortrait }) => {
      const ctx = wanted && canvas.current?.getContext('2d');
      if (!ctx) return;
      ctx.clearRect(0, 0, pixels, pixels);
      ctx.drawImage(paintPortrait(sitter, pixels), 0, 0);
    });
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
