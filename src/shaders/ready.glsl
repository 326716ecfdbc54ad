// As paint.glsl, but a bred body is read ready dressed from its cell of `third` (src/main/stage/dressing.ts), and its
// masks are left out. So no pixel pays for jelly.glsl.

#ifdef VERTEX
void preparePaint(Pose pose) {
  Instance it = pose.instance;
  uvec4 sprite = sprites[it.picture];
  vec2 units = halves(sprite.w) / SPRITE_STEPS;
  float cell = floor(it.value * 255.0 + 0.5);
  float row = floor(cell / DRESSING_COLUMNS);
  // The sprite's quad has a margin of one texel.
  vec2 inCell = DRESSING_INSET + units * (quadCorner() - 1.0 / halves(sprite.y));
  vec2 at = vec2(cell - row * DRESSING_COLUMNS, row) + inCell / vec2(DRESSING_WIDTH, DRESSING_HEIGHT);
  if ((int(it.stroke * 8.0 + 0.5) & 7) == DRESSED_SEAM) {
    // WebGL stores a target from the bottom row up.
    uv = vec2(at.x / DRESSING_COLUMNS, 1.0 - at.y / DRESSING_ROWS);
    level = -1.0;
  }
  if (it.picture >= uint(FIRST_MASK) && it.picture < uint(PATTERN_SHEET)) gl_Position.xy = vec2(2.0);
}
#else
void main() {
  // Unlike sums, a read in the arm that is not taken costs a software renderer nothing.
  vec4 texel;
  if (level < 0.0) texel = textureLod(third, uv, 0.0);
  else texel = textureLod(picture, uv, level);
  fragment = vec4(texel.rgb * gain.rgb + texel.a * bias, texel.a * gain.a);
}
#endif
