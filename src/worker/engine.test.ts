import { expect, test } from 'vitest';
import { RanchEngine } from './engine.ts';

test('a ranch opens before the code that plays it has come, and steps asked for meanwhile are not lost', async () => {
  const engine = new RanchEngine();
  engine.open({ type: 'new', seed: 1 });
  const stepped = engine.step(5);
  expect(engine.status().tick).toBe(0);
  await stepped;
  expect(engine.status().tick).toBe(5);
});

test('a command or a scenario that comes first waits for that code, and is not refused', async () => {
  const [ranch, scenario] = [new RanchEngine(), new RanchEngine()];
  ranch.open({ type: 'new', seed: 1 });
  expect(await ranch.send({ type: 'away', seconds: 3600 })).toEqual({ ok: true });
  await scenario.open({ type: 'scenario', scenario: 'wave10', seed: 1 });
  expect(scenario.status().wave).toBe(10);
});
