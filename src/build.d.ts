// What the bundler provides: see esbuild.config.mjs and scripts/site/build.ts.

/** The simulation worker of this very build, relative to the page. */
declare const WORKER_URL: string;

/** The worker that paints the ground, relative to the page. */
declare const GROUND_PAINTER_URL: string;

/** The worker that draws finer ground and sprites for a close view, relative to the page. */
declare const FINE_PAINTER_URL: string;

/** A hash of the sources from which the site was built. */
declare const BUILD_ID: string;

/** True under `npm run dev`. */
declare const LIVE_RELOAD: boolean;

declare module '*.wgsl' {
  const source: string;
  export default source;
}

declare module '*.glsl' {
  const source: string;
  export default source;
}

declare module '*.woff2' {
  const url: string;
  export default url;
}

declare module '*.css';
