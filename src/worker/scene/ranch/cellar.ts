import { cellarDoorOf } from '../../../content/maps/cellar-door.ts';
import { SPRITE } from '../../../content/sprites/index.ts';
import { FLAG, LAYER } from '../../../protocol/frame/index.ts';
import type { Picture } from '../picture/picture.ts';

const LAMPLIGHT = 0xff9030;

export function drawCellarDoor({ world: { field, profile }, writer }: Picture): void {
  const { found } = profile.cellar;
  const { x, y } = cellarDoorOf(field);
  writer
    .sprite(LAYER.bodies, found ? SPRITE['cellar.1'] : SPRITE['cellar.0'], x, y)
    .size(field.scale)
    .flags(FLAG.scenery)
    .glow(found ? 0.3 : 0);
  if (found) writer.light(x, y, 45 * field.scale, LAMPLIGHT, 0.6).flicker(0.3, x);
}
