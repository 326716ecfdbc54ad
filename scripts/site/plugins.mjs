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
    const { main, worker, painter } = /** @type {Record<string, string>} */ (build.initialOptions.entryPoints);
    const quoted = (/** @type {string} */ path) => JSON.stringify(resolve(ROOT, path));
    const entryOf = (/** @type {string} */ path) =>
      /^src.worker/.test(path) ? worker : /^assets.ground/.test(path) ? painter : main;
    build.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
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

/**
 * A catalogue that the rules read, and that only some screens do, would be a small chunk of its own, which the worker
 * fetches at start-up anyway. Imported by the page too, they are all one chunk, which compresses better.
 * @type {Plugin}
 */
export const oneSharedChunk = {
  name: 'one-shared-chunk',
  async setup(build) {
    const { main, worker } = /** @type {Record<string, string>} */ (build.initialOptions.entryPoints);
    const { metafile } = await build.esbuild.build({
      absWorkingDir: ROOT,
      entryPoints: [worker],
      bundle: true,
      format: 'esm',
      packages: 'external',
      write: false,
      metafile: true,
    });
    const atStartUp = new Set([worker]);
    for (const file of atStartUp) {
      for (const { path, kind, external } of metafile.inputs[file].imports)
        if (kind === 'import-statement' && !external) atStartUp.add(path);
    }
    const imports = [...atStartUp]
      .filter((path) => /^src.(content|protocol|worker.sim.maths.random)/.test(path))
      .map((path) => `import ${JSON.stringify(resolve(ROOT, path))};`);
    build.onLoad({ filter: /index\.ts$/, namespace: 'file' }, async ({ path }) =>
      path === resolve(ROOT, main)
        ? { contents: (await readFile(path, 'utf8')) + imports.join(''), loader: 'ts' }
        : null,
    );
  },
};

/** Not beside `<` or `>`, which WGSL could then read as part of a type, nor where two signs would join. */
const unpadded = (/** @type {string} */ line) =>
  line.replace(/ (?=\{)|(?<=[,;:{]) /g, '').replace(/(?<=[\w)\]]) ([-+*/]?=|[-+*/?]|&&|\|\|) (?=[\w(])/g, '$1');

/** Drops shaders' comments, indentation and padding. Lines stay where they are, for the compilers' messages. @type {Plugin} */
export const bareShaders = {
  name: 'bare-shaders',
  setup(build) {
    build.onLoad({ filter: /\.(glsl|wgsl)$/ }, async ({ path }) => ({
      contents: (await readFile(path, 'utf8')).replace(/^ +| *\/\/.*/gm, '').replace(/^[^#\n].*/gm, unpadded),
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
