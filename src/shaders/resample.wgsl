// One step of the glow's chain, down or up: the mean of four filtered reads. On the way down they make the kernel
// 1 3 3 1, which gives every texel the same weight wherever it lies, so a moving spark keeps its brightness.

@fragment fn fragmentMain(in: Varyings) -> @location(0) vec4f {
  let reach = draw.range.xy;
  let across = vec2(reach.x, -reach.y);
  let sum = readMap(picture, in.uv + reach).rgb + readMap(picture, in.uv - reach).rgb
    + readMap(picture, in.uv + across).rgb + readMap(picture, in.uv - across).rgb;
  return vec4(sum * 0.25, 1.0) * draw.range.z;
}
