import { expect, test } from 'vitest';
import { RanchEngine } from './engine.ts';

test('a ranch opens before the code that plays it has come, and stands still until then', async () => {
  const engine = new RanchEngine();
  engine.open({ type: 'new', seed: 1 });
  engine.step(5);
  expect(engine.status().tick).toBe(0);
  await engine.completeScene();
  engine.step(5);
  expect(engine.status().tick).toBe(5);
});

test('a command or a scenario that comes first waits for that code, and is not refused', async () => {
  const [ranch, scenario] = [new RanchEngine(), new RanchEngine()];
  ranch.open({ type: 'new', seed: 1 });
  expect(await ranch.send({ type: 'away', seconds: 3600 })).toEqual({ ok: true });
  await scenario.open({ type: 'scenario', scenario: 'wave10', seed: 1 });
  expect(scenario.status().wave).toBe(10);
});
