import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [
    {
      name: 'shaders-as-text',
      transform: (source, id) => (/\.(wgsl|glsl)$/.test(id) ? `export default ${JSON.stringify(source)};` : null),
    },
  ],
  test: {
    include: ['{src,assets,scripts,tests}/**/*.test.{ts,tsx}'],
    // Loading the simulation afresh for each file would take longer than the tests do.
    isolate: false,
    maxWorkers: '100%',
    // A limit only catches a hang: no test is timed.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
