import { readFile } from 'node:fs/promises';
import { relative, resolve } from 'node:path';
import { ROOT } from '../setup/dependencies.mjs';

/** @typedef {import('esbuild').Plugin} Plugin */

/**
 * esbuild makes a chunk for each set of screens that share some code, which cuts the start-up into dozens of files
 * that compress badly. Told that whatever a thread loads later needs all of that thread's start-up, as by then it has,
 * it makes one.
 * @type {Plugin}
 */
export const oneStartUpChunk = {
  name: 'one-start-up-chunk',
  setup(build) {
    const { main, worker } = /** @type {Record<string, string>} */ (build.initialOptions.entryPoints);
    const quoted = (/** @type {string} */ path) => JSON.stringify(resolve(ROOT, path));
    const entryOf = (/** @type {string} */ path) => (/^src.worker/.test(path) ? worker : main);
    build.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
      // The painter's own imports must start neither the page nor the game.
      kind === 'dynamic-import' && resolveDir.startsWith(resolve(ROOT, 'src'))
        ? { path: relative(ROOT, resolve(resolveDir, path)), namespace: 'later' }
        : null,
    );
    build.onLoad({ filter: /./, namespace: 'later' }, ({ path }) => ({
      contents: `import ${quoted(entryOf(path))}; export * from ${quoted(path)};`,
      resolveDir: ROOT,
    }));
  },
};

/** Drops shaders' comments and indentation. Lines stay where they are, for the compilers' messages. @type {Plugin} */
export const bareShaders = {
  name: 'bare-shaders',
  setup(build) {
    build.onLoad({ filter: /\.(glsl|wgsl)$/ }, async ({ path }) => ({
      contents: (await readFile(path, 'utf8')).replace(/^ +| *\/\/.*/gm, ''),
      loader: 'text',
    }));
  },
};

/**
 * twgl.js builds its tables and its 3D primitives as it loads, so a bundler must keep them all. Marked pure, those
 * that nothing reads are dropped.
 * @type {Plugin}
 */
export const shakeTwgl = {
  name: 'shake-twgl',
  setup(build) {
    build.onLoad({ filter: /twgl-full\.module\.js$/ }, async ({ path }) => ({
      contents: (await readFile(path, 'utf8'))
        .replace(/^const \w+ = (?=(createBuffer(Info)?Func|wrapCallbackFnToAsyncFn)\()/gm, '$&/* @__PURE__ */ ')
        .replace(
          /^const (\w+) = \{\};\n((?:\1\[.*;\n)+|\{\n(?: .*\n|\n)+\}\n)/gm,
          'const $1 = /* @__PURE__ */ (() => { const $1 = {};\n$2 return $1; })();',
        ),
    }));
  },
};

/**
 * esbuild keeps the whole of a namespace that is exported again, as gl-matrix's are. Imported from its own file, a
 * namespace loses the functions that nothing calls.
 * @type {Plugin}
 */
export const shakeGlMatrix = {
  name: 'shake-gl-matrix',
  setup(build) {
    build.onLoad({ filter: /gpu.camera\.ts$/ }, async ({ path }) => ({
      contents: (await readFile(path, 'utf8')).replace(/import \{ (.+) \} from 'gl-matrix';/, (_, names) =>
        names.replace(/(\w+),?/g, "import * as $1 from 'gl-matrix/esm/$1.js';"),
      ),
      loader: 'ts',
    }));
  },
};
