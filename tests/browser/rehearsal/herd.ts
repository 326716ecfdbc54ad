import { alleleOf, genomeOf, PLAIN, purebred } from '../../../src/content/genomes.ts';
import { COAT_IDS } from '../../../src/content/herd.ts';
import { isShimmering, layersOf } from '../../../src/content/jelly.ts';
import { SLIME_KINDS } from '../../../src/content/slimes.ts';
import { SPRITE } from '../../../src/content/sprites/index.ts';
import { STRAIN_IDS } from '../../../src/content/strains.ts';
import { LAYER } from '../../../src/protocol/frame/index.ts';
import { drawSigns, dress } from '../../../src/worker/scene/kit/jelly.ts';

const kindAt = (at) => SLIME_KINDS[at % SLIME_KINDS.length];
const hybrids = STRAIN_IDS.flatMap((one, at) =>
  STRAIN_IDS.slice(at + 1).map((other) => genomeOf(alleleOf(one, 2), alleleOf(other, 2))),
);

/** Every strain at each rank and in each coat, every hybrid and half-bred, every kind, and babies. */
export const SITTERS = [
  ...[1, 2, 3].flatMap((rank) => STRAIN_IDS.map((strain) => ({ kind: 'rancher', genome: purebred(strain, rank) }))),
  ...STRAIN_IDS.map((strain) => ({ kind: 'breeder', genome: genomeOf(alleleOf(strain, 2), 'plain') })),
  ...SLIME_KINDS.slice(2).flatMap((kind) => STRAIN_IDS.map((strain) => ({ kind, genome: purebred(strain, 2) }))),
  ...STRAIN_IDS.map((strain) => ({ baby: true, genome: purebred(strain, 2) })),
  ...COAT_IDS.flatMap((coat) => STRAIN_IDS.map((strain) => ({ kind: 'breeder', genome: purebred(strain, 2), coat }))),
  ...hybrids.map((genome, at) => ({ kind: kindAt(at % 3), genome })),
  ...COAT_IDS.map((coat) => ({ baby: true, genome: PLAIN, coat })),
].map(({ genome, coat = null, ...rest }) => ({ ...rest, looks: { genome, coat } }));

/** Those whose coats stand still, and with `unseenPrism` one more, out of sight, whose coat does not. */
export function drawStillHerd(writer, unseenPrism = false) {
  drawHerd(
    writer,
    SITTERS.filter(({ looks }) => !layersOf(looks).some(isShimmering)),
  );
  if (unseenPrism) drawSitter(writer, { kind: 'breeder', looks: { genome: PLAIN, coat: 'prism' } }, -900, 0, 1);
}

export function drawSitter(writer, { kind, baby, looks }, x, y, size) {
  const body = SPRITE[baby ? 'baby' : kind];
  writer.sprite(LAYER.bodies, body, x, y).size(size);
  const slime = dress(writer, body, looks);
  if (baby) return;
  writer.part(SPRITE[`${kind}.face`], slime);
  drawSigns(writer, body, looks, slime, size);
}

export function drawHerd(writer, sitters = SITTERS) {
  for (const [at, sitter] of sitters.entries())
    drawSitter(writer, sitter, 32 + (at % 16) * 49, 48 + Math.floor(at / 16) * 49, sitter.baby ? 1.5 : 1);
}
