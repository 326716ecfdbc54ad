import { expect, test } from 'vitest';
import { parseFlags } from './flags.ts';

test('with no flags the server stays on loopback, and may move off a busy port', () => {
  expect(parseFlags([], 7000)).toEqual({ host: '127.0.0.1', port: 7000, sparePorts: 20 });
});

test('a port that was asked for has no spares', () => {
  expect(parseFlags(['--port', '8080', '--host=0.0.0.0'], 7000)).toEqual({ host: '0.0.0.0', port: 8080 });
});

test('--help wins over a bad port', () => {
  expect(parseFlags(['--port', 'x', '--help'], 7000)).toBe('help');
});

test.each(['abc', '-1', '65536', '80.5', '0x50', ''])('port "%s" is refused by name', (port) => {
  expect(() => parseFlags([`--port=${port}`], 7000)).toThrow(`not "${port}"`);
});

test('an empty host is refused, as Node would take it for every address', () => {
  expect(() => parseFlags(['--host='], 7000)).toThrow('--host needs');
});

test('an unknown flag is refused by name', () => {
  expect(() => parseFlags(['--prot', '80'], 7000)).toThrow('--prot');
});
