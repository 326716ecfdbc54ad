import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Piece } from '../../../../../arcade/match/board.ts';
import { purebred } from '../../../../../content/genomes.ts';
import { STRAINS, type StrainId } from '../../../../../content/strains.ts';
import { paintPortrait } from '../../../herd/portrait-painter.ts';
import { Icon } from '../../../kit/index.ts';

const PIXELS = 160;
const portraits = new Map<StrainId, OffscreenCanvas>();

const SPECIALS = { plain: '', row: ' that clears its row', column: ' that clears its column', bomb: ' with a keg' };

export function nameOf({ kind, strain }: Piece): string {
  if (kind === 'golden' || kind === 'boulder') return kind === 'golden' ? 'Golden slime' : 'Boulder';
  return `${strain && STRAINS[strain].name}${SPECIALS[kind]}`;
}

/** With its sign, so that colour is not all that tells it apart. */
export function Baby({ strain }: { strain: StrainId }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const portrait =
      portraits.get(strain) ?? paintPortrait({ looks: { genome: purebred(strain), coat: null }, baby: true }, PIXELS);
    portraits.set(strain, portrait);
    canvas.current?.getContext('2d', { willReadFrequently: true })?.drawImage(portrait, 0, 0);
  }, []);
  return (
    <>
      <canvas ref={canvas} width={PIXELS} height={PIXELS} />
      <Icon class="strain-sign" name={`strain-${strain}`} />
    </>
  );
}

export function Jelly({ kind, strain }: Piece) {
  if (!strain) return <Icon name={kind === 'golden' ? 'pickup-goldenSlime' : 'structure-boulder'} />;
  return (
    <>
      <Baby strain={strain} />
      {kind === 'bomb' && <Icon class="keg" name="relic-powderKeg" />}
      {(kind === 'row' || kind === 'column') && (
        <svg class="arrows" viewBox="-50 -50 100 100" aria-hidden="true">
          <path d="M-49 0l19 -19v38zM49 0l-19 -19v38z" transform={kind === 'row' ? undefined : 'rotate(90)'} />
        </svg>
      )}
    </>
  );
}
