import { INSTANCE, INSTANCE_WORDS } from '../layout.ts';
import type { Frame } from '../slot.ts';

/** Reads one field of an instance back, as the shaders do. */
export function fieldOf(frame: Frame, index: number, name: keyof typeof INSTANCE): number {
  const { word, shift, bits, type, step } = INSTANCE[name];
  const stored = frame.instances[index * INSTANCE_WORDS + word];
  if (type === 'float') return new Float32Array(Uint32Array.of(stored).buffer)[0];
  const raised = stored << (32 - shift - bits);
  return (type === 'signed' ? raised >> (32 - bits) : raised >>> (32 - bits)) * step;
}
