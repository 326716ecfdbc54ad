import { ALLELES } from '../../../content/genomes.ts';
import type { Looks } from '../../../content/herd.ts';
import { STRAINS } from '../../../content/strains.ts';
import { FLAG, type FrameWriter } from '../../../protocol/frame/index.ts';

/**
 * Gives the slime or baby just written, whose sprite is `body`, the jelly of these looks. Say all else of the body
 * first. Gives the body's instance, for the parts that follow:
 *
 *     writer.sprite(LAYER.bodies, SPRITE.breeder, x, y).motion(MOTION.jelly, id);
 *     const slime = dress(writer, SPRITE.breeder, stud);
 *     writer.part(SPRITE['breeder.face'], slime);
 */
export function dress(writer: FrameWriter, body: number, looks: Looks): number {
  const slime = writer.last();
  const { strain } = ALLELES[looks.genome[0]];
  if (strain) writer.part(body).flags(FLAG.solid).tint(STRAINS[strain].colour, 0.5);
  return slime;
}
