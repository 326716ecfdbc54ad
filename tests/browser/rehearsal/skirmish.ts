import { SPRITE } from '../../../src/content/sprites/index.ts';
import { ACT, BEND, LAYER, SHAPE } from '../../../src/protocol/frame/index.ts';
import { drawSitter, SITTERS } from './herd.ts';

/** Bodies among lights of three colours, a glowing bolt and a blast, spread over whatever field the look names. */
export function drawSkirmish(writer, tick) {
  const { fieldLeft, fieldTop, fieldWidth, fieldHeight } = writer.look;
  const at = (across, down) => [fieldLeft + across * fieldWidth, fieldTop + down * fieldHeight];
  const size = 1.5 * (fieldWidth / 800);
  for (let rank = 0; rank < 5; rank++) {
    drawSitter(writer, SITTERS[rank], ...at(0.2 + rank * 0.06, 0.8 - rank * 0.08), size);
    const foe = SPRITE[rank % 2 ? 'spider.walk0' : 'wolf.walk0'];
    writer.sprite(LAYER.bodies, foe, ...at(0.6 + rank * 0.06, 0.45 + rank * 0.09)).size(size);
  }
  writer.light(...at(0.3, 0.75), 90 * size, 0xff7a30).flicker(0.5, 1);
  writer.light(...at(0.8, 0.7), 70 * size, 0x60ff90);
  writer.lightLine(...at(0.45, 0.45), ...at(0.62, 0.45), 40 * size, 0x80a0ff);
  writer
    .shape(LAYER.over, SHAPE.disc, ...at(0.52, 0.42), 6 * size)
    .tint(0x80c0ff)
    .glow(1);
  writer.bend(BEND.blast, ...at(0.7, 0.6), 70 * size, 60).act(ACT.expand, tick - 6, 16);
}
