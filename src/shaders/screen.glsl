// One quad over the whole target, with `uv` running from its top left.

VARYING vec2 uv;

#ifdef VERTEX
void main() {
  uv = quadCorner();
  gl_Position = vec4(uv.x * 2.0 - 1.0, 1.0 - uv.y * 2.0, 0.0, 1.0);
}
#endif
