/** Times one frame at a time on the GPU, and never waits for the answer. */
export function createTimer(gl: WebGL2RenderingContext) {
  const extension: { TIME_ELAPSED_EXT: number } | null = gl.getExtension('EXT_disjoint_timer_query_webgl2');
  const query = gl.createQuery();
  let state: 'idle' | 'running' | 'pending' = 'idle';
  let ms: number | null = null;
  return {
    ms: () => ms,
    begin(): void {
      if (!extension) return;
      if (state === 'pending') {
        if (!gl.getQueryParameter(query, gl.QUERY_RESULT_AVAILABLE)) return;
        ms = gl.getQueryParameter(query, gl.QUERY_RESULT) / 1e6;
      }
      gl.beginQuery(extension.TIME_ELAPSED_EXT, query);
      state = 'running';
    },
    end(): void {
      if (!extension || state !== 'running') return;
      gl.endQuery(extension.TIME_ELAPSED_EXT);
      state = 'pending';
    },
  };
}
