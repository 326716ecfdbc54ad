/** Times one frame at a time on the GPU, and never waits for the answer. Null where timestamps are not offered. */
export function createTimer(device: GPUDevice) {
  if (!device.features.has('timestamp-query')) return null;
  const { QUERY_RESOLVE, COPY_SRC, COPY_DST, MAP_READ } = GPUBufferUsage;
  const querySet = device.createQuerySet({ type: 'timestamp', count: 2 });
  const resolved = device.createBuffer({ size: 16, usage: QUERY_RESOLVE | COPY_SRC });
  const readable = device.createBuffer({ size: 16, usage: COPY_DST | MAP_READ });
  let ms: number | null = null;
  return {
    ms: () => ms,
    idle: () => readable.mapState === 'unmapped',
    /** The timestamps that a frame's first and last passes write. */
    writes: (first: boolean, last: boolean): GPURenderPassTimestampWrites | undefined =>
      first || last
        ? { querySet, beginningOfPassWriteIndex: first ? 0 : undefined, endOfPassWriteIndex: last ? 1 : undefined }
        : undefined,
    resolve(encoder: GPUCommandEncoder): void {
      encoder.resolveQuerySet(querySet, 0, 2, resolved, 0);
      encoder.copyBufferToBuffer(resolved, 0, readable, 0, 16);
    },
    read(): void {
      readable.mapAsync(GPUMapMode.READ).then(
        () => {
          const [start, end] = new BigInt64Array(readable.getMappedRange());
          ms = Number(end - start) / 1e6;
          readable.unmap();
        },
        () => {
          ms = null;
        },
      );
    },
  };
}
