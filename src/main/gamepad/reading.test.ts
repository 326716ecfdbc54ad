import { expect, test } from 'vitest';
import { BUTTONS, type PadButton } from '../keys/buttons.ts';
import { createReader, DEAD_ZONE, REPEAT, stickOf, tiltOf } from './reading.ts';

function padRead() {
  const read = createReader();
  return (nowMs: number, values: Partial<Record<PadButton, number>>, axes: number[] = []) =>
    read({ axes, buttons: BUTTONS.map((name) => ({ value: values[name] ?? 0 })), timestamp: nowMs }, nowMs).presses.map(
      ({ button, repeat, byStick }) => `${button}${byStick ? ' by stick' : ''}${repeat ? ' again' : ''}`,
    );
}

test('a stick gives nothing in its dead zone, little just beyond it, and no more in a corner than at an edge', () => {
  expect(stickOf(DEAD_ZONE * 0.7, DEAD_ZONE * 0.7)).toEqual({ x: 0, y: 0 });
  expect(stickOf(DEAD_ZONE + 0.01, 0).x).toBeCloseTo(0.01, 2);
  expect(tiltOf(stickOf(1, -1))).toBeCloseTo(1);
});

test('a held button is pressed once, and repeats after a wait', () => {
  const read = padRead();
  const { afterMs, everyMs } = REPEAT;
  const heard = [0, afterMs - 1, afterMs, afterMs + everyMs - 1, afterMs + everyMs].map((ms) => read(ms, { A: 1 }));
  expect(heard).toEqual([['A'], [], ['A again'], [], ['A again']]);
  read(1000, {});
  expect(read(1001, { A: 1 })).toEqual(['A']);
});

test('a trigger that trembles half way is one press', () => {
  const read = padRead();
  expect([0.5, 0.6, 0.5, 0.6].flatMap((RT, ms) => read(ms, { RT }))).toEqual(['RT']);
});

test('the left stick leans one way at a time, and keeps to it on a diagonal', () => {
  const read = padRead();
  expect(read(0, {}, [0.72, 0.69])).toEqual(['Right by stick']);
  expect(read(1, {}, [0.69, 0.72])).toEqual([]);
  expect(read(2, {}, [0.1, 1])).toEqual(['Down by stick']);
});

test('a leaning stick does not swallow the cross pad', () => {
  const read = padRead();
  read(0, {}, [0, 1]);
  expect(read(1, { Down: 1 }, [0, 1])).toEqual(['Down']);
});
