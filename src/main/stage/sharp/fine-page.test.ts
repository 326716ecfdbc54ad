import { describe, expect, it } from 'vitest';
import { SPRITE, SPRITE_NAMES } from '../../../content/sprites/index.ts';
import { CELL_PIXELS } from '../../../gpu/sprite-table.ts';
import { capacityFor, createFrame, FrameWriter, LAYER } from '../../../protocol/frame/index.ts';
import { FinePage } from './fine-page.ts';
import { spritesInView } from './sprites-in-view.ts';

const BAKED = SPRITE_NAMES.map((_, sprite) => {
  const [w, h] = [40 + (sprite % 7) * 9, 30 + (sprite % 5) * 14];
  return { x: 0, y: 0, w, h, left: -w / 4, top: -h / 2, width: w / 2, height: h / 2 };
});
const roomOf = (width, height) => ({ x: 0, y: 1600, width, height });
const seeing = (...names) => new Map(names.map((name) => [SPRITE[name], 1]));

function filled(page, inView) {
  const placed = [];
  for (let batch = page.nextBatch(inView); batch.length > 0; batch = page.nextBatch(inView)) placed.push(...batch);
  return placed;
}

describe('the fine page', () => {
  it('holds what is in view as finely as asked, with its other poses, and a mask with the patterns', () => {
    const inView = seeing('wolf.walk0', 'mask.rancher');
    const placed = filled(new FinePage(BAKED, roomOf(4000, 4000), 3.6, inView), inView);
    const names = placed.map(({ order }) => order.name);
    expect(names).toEqual(expect.arrayContaining(['wolf.walk0', 'wolf.windup', 'mask.rancher', 'patterns']));
    expect(names).not.toContain('spider.walk0');
    for (const { sprite, entry } of placed) {
      expect(entry.w / entry.width).toBeCloseTo(7.2);
      expect(entry.left).toSatisfy((left) => left <= BAKED[sprite].left && left > BAKED[sprite].left - 0.2);
    }
  });

  it('makes all less fine when there is little room, and never lets cells overlap or leave it', () => {
    const inView = new Map(SPRITE_NAMES.slice(0, 60).map((_, sprite) => [sprite, 1]));
    const room = roomOf(1600, 800);
    const page = new FinePage(BAKED, room, 3.6, inView);
    const cells = filled(page, inView).map(({ x, y, order }) => ({
      x,
      y,
      right: x + order.width,
      bottom: y + order.height,
    }));
    expect(page.gain).toSatisfy((gain) => gain > 1.3 && gain < 2);
    expect(cells.length).toBeGreaterThanOrEqual(60);
    for (const cell of cells) {
      expect([cell.x % CELL_PIXELS, cell.y % CELL_PIXELS]).toEqual([0, 0]);
      expect(cell.right <= room.width && cell.y >= room.y && cell.bottom <= room.y + room.height).toBe(true);
      const meets = (other) =>
        other.x < cell.right && cell.x < other.right && other.y < cell.bottom && cell.y < other.bottom;
      expect(cells.filter(meets)).toEqual([cell]);
    }
  });

  it('says when something in view has found no room', () => {
    const page = new FinePage(BAKED, roomOf(400, 400), 2, seeing('token'));
    filled(page, seeing('token'));
    expect(page.full).toBe(false);
    filled(page, new Map(SPRITE_NAMES.map((_, sprite) => [sprite, 1])));
    expect(page.full).toBe(true);
  });
});

it('finds the sprites in view, from a sample of a great army', () => {
  const capacity = capacityFor(10_000);
  const [writer, frame] = [new FrameWriter(capacity), createFrame(capacity)];
  for (let body = 0; body < 9000; body++) writer.sprite(LAYER.bodies, SPRITE.rancher, 100, 100);
  writer.sprite(LAYER.top, SPRITE.token, 150, 150);
  writer.sprite(LAYER.top, SPRITE.warrior, 700, 150);
  writer.finish(frame, 1, 33);
  expect(spritesInView(frame, { x: 0, y: 0, width: 200, height: 200 })).toEqual(
    new Map([
      [SPRITE.rancher, 9000],
      [SPRITE.token, 1],
    ]),
  );
});
