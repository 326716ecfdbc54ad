// As paint.wgsl, but a bred body is read ready dressed from its cell of `third` (src/main/stage/dressing.ts), and its
// masks are left out. So no pixel pays for jelly.wgsl.

fn preparePaint(out: ptr<function, Varyings>, pose: Pose, corner: vec2f) {
  let it = pose.instance;
  let sprite = sprites[it.picture];
  let units = halves(sprite.w) / SPRITE_STEPS;
  let cell = floor(it.value * 255.0 + 0.5);
  let row = floor(cell / DRESSING_COLUMNS);
  // The sprite's quad has a margin of one texel.
  let inCell = DRESSING_INSET + units * (corner - 1.0 / halves(sprite.y));
  let at = vec2(cell - row * DRESSING_COLUMNS, row) + inCell / vec2(DRESSING_WIDTH, DRESSING_HEIGHT);
  if (i32(it.stroke * 8.0 + 0.5) & 7) == DRESSED_SEAM {
    (*out).uv = at / vec2(DRESSING_COLUMNS, DRESSING_ROWS);
    (*out).level = -1.0;
  }
  if it.picture >= FIRST_MASK && it.picture < PATTERN_SHEET { (*out).position = vec4(2.0, 2.0, 0.0, 1.0); }
}

@fragment fn fragmentMain(in: Varyings) -> @location(0) vec4f {
  // Unlike sums, a read in the arm that is not taken costs a software renderer nothing.
  var texel: vec4f;
  if in.level < 0.0 {
    texel = textureSampleLevel(third, filtering, in.uv, 0.0);
  } else {
    texel = textureSampleLevel(picture, filtering, in.uv, in.level);
  }
  return vec4(texel.rgb * in.gain.rgb + texel.a * in.bias, texel.a * in.gain.a);
}
