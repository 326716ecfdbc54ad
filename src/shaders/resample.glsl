// One step of the glow's chain, down or up: the mean of four filtered reads. On the way down they make the kernel
// 1 3 3 1, which gives every texel the same weight wherever it lies, so a moving spark keeps its brightness.

#ifndef VERTEX
void main() {
  vec2 reach = draw.range.xy;
  vec2 across = vec2(reach.x, -reach.y);
  vec3 sum = readMap(picture, uv + reach).rgb + readMap(picture, uv - reach).rgb
    + readMap(picture, uv + across).rgb + readMap(picture, uv - across).rgb;
  fragment = vec4(sum * 0.25, 1.0) * draw.range.z;
}
#endif
