import { type Genome, strainsOf } from '../../../content/genomes.ts';
import { STRAINS } from '../../../content/strains.ts';
import { cssColour } from '../kit/cosmetic.tsx';

/** The colours of a genome's strains, for CSS. */
export function tintStyleOf(genome: Genome) {
  const [first = 0xff9cc8, second = first] = strainsOf(genome).map((strain) => STRAINS[strain].colour);
  return { '--first': cssColour(first), '--second': cssColour(second) };
}

const CRACK = 'L14 34 22 42 30 32 38 42 46 33 55 41';
const CAP = `M5 41${CRACK}C52 22 43 3 30 3S8 22 5 41Z`;
const CUP = `M5 41${CRACK}C58 62 47 75 30 75S2 62 5 41Z`;

/** In two halves, so that CSS can crack it open. Its speckles hint at what is inside. */
export const Egg = () => (
  <svg class="egg" viewBox="0 0 60 78" aria-hidden="true">
    <g class="cup">
      <path class="shell" d={CUP} />
      <path class="shade" d="M53.5 46C54 63 45 73.5 30 73.5 20 73.5 13 69 9 61 22 72 48 68 53.5 46Z" />
      <circle class="first" cx="18" cy="53" r="5" />
      <circle class="second" cx="41" cy="53" r="4" />
      <circle class="second" cx="28" cy="64" r="2.5" />
      <path class="edge" d="M55 41C58 62 47 75 30 75S2 62 5 41" />
    </g>
    <g class="cap">
      <path class="shell" d={CAP} />
      <circle class="first" cx="39" cy="23" r="4.5" />
      <circle class="second" cx="27" cy="27" r="2.5" />
      <path class="gloss" d="M16 25Q19 15 25 11" />
      <path class="edge" d="M55 41C52 22 43 3 30 3S8 22 5 41" />
    </g>
    <path class="crack" d={`M5 41${CRACK}`} pathLength="1" />
  </svg>
);
