import { BREED_IDS, strainsOfBreed } from '../../../content/breeds.ts';
import { recordOf } from '../../../content/catalogue.ts';
import { SPRITE } from '../../../content/sprites/index.ts';
import { STRAIN_IDS, STRAINS, type StrainId } from '../../../content/strains.ts';

export const FIRELIGHT = 0xff6c28;

const LIGHTS: Partial<Record<StrainId, number>> = { ember: FIRELIGHT, volt: 0xfff0a0, moon: 0xa890ff };

export interface StrainLook {
  id: StrainId;
  colour: number;
  sign: number;
  /** The colour of the light that it gives off, or 0. */
  light: number;
}

export const STRAIN_LOOKS = recordOf(
  STRAIN_IDS,
  (id): StrainLook => ({ id, colour: STRAINS[id].colour, sign: SPRITE[`sign.${id}`], light: LIGHTS[id] ?? 0 }),
);

/** By an index into `BREED_IDS`, its two strains, which are the same unless it is a hybrid. */
export const BREED_LOOKS = BREED_IDS.map((breed) => {
  const [first, second = first] = strainsOfBreed(breed);
  return [STRAIN_LOOKS[first], STRAIN_LOOKS[second]] as const;
});
