import { expect, it } from 'vitest';
import { GLSL } from '../../shaders/glsl.ts';
import { PROGRAM_NAMES, PROGRAMS } from '../programs.ts';

it.each(PROGRAM_NAMES)('%s declares every varying before main, as Firefox needs', (name) => {
  const source = PROGRAMS[name].files.map((file) => GLSL[file]).join('\n');
  expect(source).toContain('void main');
  expect(source.slice(source.indexOf('void main'))).not.toContain('VARYING');
});
