import { PLAIN, purebred } from '../../../src/content/genomes.ts';
import { ACT, BEND, LAYER, SHAPE } from '../../../src/protocol/frame/index.ts';
import { drawSitter } from './herd.ts';

const AURAS = [SHAPE.auraElite, SHAPE.auraCharged, SHAPE.auraRainbow, SHAPE.auraShadow];

/** Scenes of light, by name. */
export function lightScenes(writer) {
  const sit = (kind, genome, x, y, size) => drawSitter(writer, { kind, looks: { genome, coat: null } }, x, y, size);
  function litFrom(x) {
    sit('breeder', PLAIN, 400, 250, 3);
    writer.light(x, 250, 140, 0xffffff);
  }
  return {
    /** A light over the whole field, on for three ticks and off for three. */
    storm(tick) {
      if (tick % 6 < 3) writer.light(400, 225, 400, 0xffffff);
    },
    blast: (tick) => writer.bend(BEND.blast, 400, 250, 200).act(ACT.expand, tick - 6, 16),
    litFromLeft: () => litFrom(330),
    litFromRight: () => litFrom(470),
    /** Slimes round a fire and round a cold light, and every ornate aura in one colour. */
    campfires() {
      for (const [x, colour] of [
        [230, 0xff7a30],
        [570, 0x60a0ff],
      ]) {
        writer.light(x, 200, 150, colour);
        for (const [at, strain] of [null, 'rime', 'moon', null, 'ember', 'gale', null, 'stone'].entries()) {
          const [kind, turn] = [['breeder', 'rancher', 'warrior', 'elite'][at % 4], (at * Math.PI) / 4];
          sit(kind, strain ? purebred(strain, 2) : PLAIN, x + 80 * Math.cos(turn), 200 + 70 * Math.sin(turn), 1.5);
        }
      }
      for (const [at, aura] of AURAS.entries())
        writer.shape(LAYER.under, aura, 190 + at * 140, 350, 60, 30).tint(0xffd43c);
    },
  };
}
