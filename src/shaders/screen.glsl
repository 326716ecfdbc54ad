// One quad over the whole target, for the bloom passes.

VARYING vec2 uv;

#ifdef VERTEX
void main() {
  uv = quadCorner();
  gl_Position = vec4(uv * 2.0 - 1.0, 0.0, 1.0);
}
#else
vec3 lightAt(vec2 at) {
  return textureLod(picture, at, 0.0).rgb;
}
#endif
