import { expect, test } from 'vitest';
import { NO_FOCUS } from '../../protocol/engine.ts';
import { capacityFor, createFrame, FrameWriter } from '../../protocol/frame/index.ts';
import { openWorld } from '../origins/index.ts';
import { step } from '../sim/step.ts';
import { AT_PEACE } from './at-peace.ts';
import { WHOLE } from './index.ts';
import { sceneOf } from './scene.ts';

test('any ranch can be drawn before the rest of the scene has come, and its foes appear when it has', () => {
  const world = openWorld({ type: 'scenario', scenario: 'late-game', seed: 1 });
  const scene = sceneOf(AT_PEACE);
  const [writer, frame] = [new FrameWriter(capacityFor()), createFrame(capacityFor())];
  function pickedIds() {
    scene.observe(world);
    writer.begin(world.tick);
    scene.draw(world, NO_FOCUS, writer);
    writer.finish(frame, 1, 0);
    return frame.picks().map(({ id }) => id);
  }
  do step(world);
  while (world.enemies.count === 0 && world.tick < 9000);
  const [slime, enemy] = [world.slimes, world.enemies].map(({ id }) => id.find(Boolean));
  expect(pickedIds()).toContain(slime);
  expect(pickedIds()).not.toContain(enemy);
  scene.use(WHOLE);
  expect(pickedIds()).toEqual(expect.arrayContaining([slime, enemy]));
});
