import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { ROOT } from '../setup/dependencies.mjs';

const INEXACT_MEMBERS = 'random sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh'
  .concat(' pow exp expm1 log log2 log10 log1p hypot cbrt')
  .split(' ');

const INEXACT = [
  ...INEXACT_MEMBERS.map((member) => `return Math.${member}(x);`),
  'return x ** 3;',
  'x **= 3; return x;',
  'const { sin } = Math; return sin(x);',
  'return Math[x](1);',
  'return Date.now() + x;',
  'return new Date(x);',
  'return performance.now() + x;',
  'return globalThis.Math.sin(x);',
];
const EXACT = 'return Math.max(Math.sqrt(x), Math.floor(x * Math.PI), Math.imul(x, 3), Math.fround(x / 3));';

const REFUSED_IMPORTS = [
  ['src/content', '../protocol/view.ts'],
  ['src/content/sprites', '../../../assets/kit/index.ts'],
  ['src/content', 'valibot'],
  ['src/content', '@preact/signals'],
  ['src/protocol', '../worker/sim/world.ts'],
  ['src/worker/sim', '../loop.ts'],
  ['src/worker/sim', '../../gpu/camera.ts'],
  ['src/worker/sim/systems', '../../scene/index.ts'],
  ['src/worker/sim/systems/bosses', '../../../loop.ts'],
  ['src/worker', '../main/index.ts'],
  ['src/worker/scene', '../../gpu/camera.ts'],
  ['src/worker', 'node:fs'],
  ['src/shaders', '../gpu/camera.ts'],
  ['src/gpu', '../worker/loop.ts'],
  ['src/gpu', '../main/index.ts'],
  ['src/main/ui', '../../worker/sim/world.ts'],
  ['src/main', '../shaders/index.ts'],
  ['src/main', '../../assets/icons/index.ts'],
  ['assets/cast', '../../src/protocol/view.ts'],
  ['src/main', '../server/routes/app.ts'],
  ['src/worker', '../server/routes/app.ts'],
  ['src/protocol', '../server/routes/app.ts'],
  ['src/server', '../main/settings.ts'],
  ['src/server', '../worker/scene/index.ts'],
];
const ALLOWED_IMPORTS = [
  ['src/content', './sprites/index.ts'],
  ['src/content/sprites', '../slimes.ts'],
  ['src/protocol', '../content/slimes.ts'],
  ['src/worker/sim', '../../protocol/frame/layout.ts'],
  ['src/worker/sim/systems', '../world.ts'],
  ['src/worker/sim/systems', '../../../content/slimes.ts'],
  ['src/worker/sim/systems/bosses', '../../world.ts'],
  ['src/worker', './sim/world.ts'],
  ['src/gpu', '../shaders/index.ts'],
  ['src/main', '../gpu/camera.ts'],
  ['src/main/stage', '../../../assets/ground/index.ts'],
  ['src/main', '../../assets/cast/index.ts'],
  ['assets/cast', '../../src/content/slimes.ts'],
];

const samples: { path: string; source: string; refusedBy: string[] }[] = [];

function sample(folder: string, source: string, ending = 'ts') {
  const added = { path: `${folder}/sample${samples.length}.${ending}`, source, refusedBy: [] };
  samples.push(added);
  return added;
}

const running = (body: string) => `export function rule(x: number) { ${body} }`;
const importing = (path: string) => `import { thing } from '${path}'; export const copy = thing;`;

// One run of the real linter, with the real settings, over a scratch project of all the samples.
beforeAll(() => {
  const project = mkdtempSync(join(tmpdir(), 'ranch-lint-'));
  for (const path of ['biome.json', 'scripts/lint/exact-arithmetic.grit'])
    cpSync(join(ROOT, path), join(project, path));
  for (const { path, source } of samples) {
    mkdirSync(dirname(join(project, path)), { recursive: true });
    writeFileSync(join(project, path), source);
  }
  const biome = join(ROOT, 'node_modules/@biomejs/biome/bin/biome');
  const flags = [
    'lint',
    '--vcs-enabled=false',
    '--reporter=json',
    '--max-diagnostics=none',
    '--diagnostic-level=error',
  ];
  const { stdout } = spawnSync(process.execPath, [biome, ...flags], { cwd: project, encoding: 'utf8' });
  rmSync(project, { recursive: true });
  for (const { category, location } of JSON.parse(stdout).diagnostics) {
    samples.find(({ path }) => path === location.path.replaceAll('\\', '/'))?.refusedBy.push(category);
  }
});

function refuses(name: string, { refusedBy }, rule: RegExp) {
  test(`refuses ${name}`, () => expect(refusedBy.join()).toMatch(rule));
}

function allows(name: string, { refusedBy }) {
  test(`allows ${name}`, () => expect(refusedBy).toEqual([]));
}

describe.each(['src/worker/sim/systems', 'src/content'])('in %s the linter', (folder) => {
  for (const body of INEXACT) refuses(body, sample(folder, running(body)), /plugin|noRestrictedGlobals/);
  allows('exact arithmetic', sample(folder, running(EXACT)));
});

describe('the linter', () => {
  allows('any arithmetic outside the rules', sample('src/worker/scene', running('return Math.sin(x ** Date.now());')));
  allows('a test to cross borders', sample('src/gpu', importing('../worker/loop.ts'), 'test.ts'));
  for (const [folder, path] of REFUSED_IMPORTS) {
    refuses(`${path} in ${folder}`, sample(folder, importing(path)), /noRestrictedImports|noNodejsModules/);
  }
  for (const [folder, path] of ALLOWED_IMPORTS) allows(`${path} in ${folder}`, sample(folder, importing(path)));
});
