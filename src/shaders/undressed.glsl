// Stands in for jelly.glsl in a run that holds no mask. A software renderer would pay for that code in every pixel.
#ifdef VERTEX
void dress(Instance it, vec2 local, float texelsPerPixel, uvec4 sheet) {}
#else
vec4 dressed(vec4 texel) {
  return texel;
}
#endif
