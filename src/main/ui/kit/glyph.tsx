import { signsOf } from '../../keys/buttons.ts';
import { padMake } from '../../pad.ts';
import './glyph.css';

const CROSS_PAD = 'M6 1h4v5h5v4h-5v5H6v-5H1V6h5z';

/** Drawn, since the game's fonts have none of these. */
const SHAPES: Record<string, { line: string; lit?: string } | undefined> = {
  Cross: { line: 'M4 4l8 8M12 4l-8 8' },
  Circle: { line: 'M8 3.5a4.5 4.5 0 1 0 .01 0' },
  Square: { line: 'M4 4h8v8H4z' },
  Triangle: { line: 'M8 3l5 8.5H3z' },
  Up: { line: CROSS_PAD, lit: 'M6 1h4v6H6z' },
  Down: { line: CROSS_PAD, lit: 'M6 9h4v6H6z' },
  Left: { line: CROSS_PAD, lit: 'M1 6h6v4H1z' },
  Right: { line: CROSS_PAD, lit: 'M9 6h6v4H9z' },
  Directions: { line: CROSS_PAD, lit: CROSS_PAD },
};

/** A gamepad's button, or a chord of two, as the connected pad prints it. */
export function Glyph({ chord }: { chord: string }) {
  return (
    <span class="glyphs">
      {signsOf(chord, padMake.value).map((sign) => {
        const shape = SHAPES[sign];
        return (
          <kbd key={sign} class="glyph" data-sign={sign} data-make={padMake.value}>
            {shape ? (
              <svg viewBox="0 0 16 16" role="img" aria-label={sign} class={shape.lit && 'cross-pad'}>
                <path d={shape.line} />
                {shape.lit && <path d={shape.lit} class="lit" />}
              </svg>
            ) : (
              sign
            )}
          </kbd>
        );
      })}
    </span>
  );
}
