// One direction of a nine-texel Gaussian blur, in five reads that each fall between two texels.

#ifndef VERTEX
void main() {
  vec2 near = draw.blurStep * 1.3846;
  vec2 far = draw.blurStep * 3.2308;
  vec3 light = lightAt(uv) * 0.227
    + (lightAt(uv + near) + lightAt(uv - near)) * 0.3162
    + (lightAt(uv + far) + lightAt(uv - far)) * 0.0703;
  fragment = vec4(light, 0.0);
}
#endif
