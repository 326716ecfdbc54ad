import { SPRITE_NAMES } from '../../../content/sprites/index.ts';
import { type Focus, NO_FOCUS, type Origin } from '../../../protocol/engine.ts';
import {
  BEND,
  capacityFor,
  createFrame,
  FrameWriter,
  INSTANCE,
  INSTANCE_WORDS,
  type InstanceField,
  LAYER,
  SHAPE,
} from '../../../protocol/frame/index.ts';
import { openWorld } from '../../origins/index.ts';
import { addRow, type Table } from '../../sim/state/table.ts';
import { step } from '../../sim/step.ts';
import { createScene } from '../index.ts';

/** What an instance's picture is called, where it is not a sprite. */
const NAMES: Record<number, readonly string[]> = {
  [LAYER.under]: Object.keys(SHAPE),
  [LAYER.over]: Object.keys(SHAPE),
  [LAYER.lights]: ['light'],
  [LAYER.bends]: Object.keys(BEND),
};

/** Adds an entity with these values in its columns, and gives its id. */
export function place<T extends Table>(table: T, values: { [Column in keyof T]?: number }): number {
  const row = addRow(table);
  for (const [column, value] of Object.entries(values)) (table[column as keyof T] as Float32Array)[row] = value;
  return table.id[row];
}

export const named = <Instance extends { name: string }>(instances: Instance[], name: string): Instance[] =>
  instances.filter((instance) => instance.name === name);

export const textOf = (instances: { name: string }[]): string =>
  instances
    .filter(({ name }) => name.startsWith('glyph.'))
    .map(({ name }) => name.slice('glyph.'.length).replace('dot', '.'))
    .join('');

/** A world and its scene, with frames read back as plain objects. */
export function openStudio(origin: Origin = { type: 'new', seed: 1 }, units?: number, throng?: number) {
  const world = openWorld(origin);
  const scene = createScene();
  const writer = new FrameWriter(capacityFor(units, throng));
  const frame = createFrame(capacityFor(units, throng));
  const floats = new Float32Array(frame.instances.buffer, frame.instances.byteOffset);
  world.cues.count = 0;

  function instanceAt(layer: number, index: number) {
    const read = ({ word, shift, bits, type, step: unit }: InstanceField) => {
      const at = index * INSTANCE_WORDS + word;
      if (type === 'float') return floats[at];
      const high = frame.instances[at] << (32 - shift - bits);
      return (type === 'signed' ? high >> (32 - bits) : high >>> (32 - bits)) * unit;
    };
    const fields = Object.fromEntries(Object.entries(INSTANCE).map(([name, field]) => [name, read(field)]));
    const names = NAMES[layer] ?? SPRITE_NAMES;
    return { ...(fields as Record<keyof typeof INSTANCE, number>), layer, name: names[fields.picture] };
  }

  function observe(): void {
    scene.observe(world);
    world.cues.count = 0;
  }

  function publish(focus: Partial<Focus> = {}): void {
    writer.begin(world.tick);
    scene.draw(world, { ...NO_FOCUS, ...focus }, writer);
    writer.finish(frame, 1, 33);
  }

  return {
    world,
    frame,
    look: writer.look,
    observe,
    publish,
    /** Runs the rules and draws every tick, as the loop does. */
    play(ticks: number, each?: () => void): void {
      for (let tick = 0; tick < ticks; tick++) {
        step(world);
        observe();
        publish();
        each?.();
      }
    },
    draw(focus?: Partial<Focus>) {
      publish(focus);
      return Object.values(LAYER).flatMap((layer) => {
        const start = frame.layerStart(layer);
        return Array.from({ length: frame.layerEnd(layer) - start }, (_, index) => instanceAt(layer, start + index));
      });
    },
  };
}
