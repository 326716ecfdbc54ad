// Sprites. Tint, foe tone, ice, hit flash, glow, daylight and screen flash fold into one gain and one bias a quad.

struct Varyings {
  @builtin(position) position: vec4f,
  @location(0) uv: vec2f,
  @location(1) @interpolate(flat) gain: vec4f, // alpha: how much it covers, which is 0 when additive
  @location(2) @interpolate(flat) bias: vec3f,
  @location(3) @interpolate(flat) level: f32,
  // For a mask of jelly, as jelly.glsl describes them.
  @location(4) onBody: vec2f,
  @location(5) @interpolate(flat) tilesAt: vec4f,
  @location(6) @interpolate(flat) bodyInk: vec4f,
  @location(7) @interpolate(flat) faceInk: vec4f,
  @location(8) @interpolate(flat) darkInk: vec4f,
  @location(9) @interpolate(flat) lightInk: vec4f,
  @location(10) @interpolate(flat) tileStep: vec3f,
  @location(11) @interpolate(flat) gleam: vec4f, // the light's colour, and its bearing in the sprite's own frame
}

@group(0) @binding(3) var<uniform> sprites: array<vec4u, MAX_SPRITES>;

@vertex fn vertexMain(vertex: Vertex) -> Varyings {
  var out: Varyings;
  let pose = poseOfQuad(vertex);
  let it = pose.instance;
  let sprite = sprites[it.picture];
  let texels = halves(sprite.y);
  let units = halves(sprite.w) / SPRITE_STEPS;
  let corner = quadCorner(vertex);
  let local = (halves(sprite.z) - 32768.0) / SPRITE_STEPS + units * corner;
  out.position = project(pose, local);
  out.uv = (halves(sprite.x) + texels * corner) / globals.atlasSize;

  // The mip level ignores squash and stretch, so that it does not flicker, and errs on the sharp side.
  let texelsPerPixel = texels.y / (units.y * it.sizeY * globals.pixelsPerUnit);
  out.level = step(1.7, texelsPerPixel) + step(3.4, texelsPerPixel);
  dress(&out, it, local, texelsPerPixel, sprites[PATTERN_SHEET]);
  preparePaint(&out, pose, corner);

  let missing = sprite.y == 0;
  let tint = select(vec3(it.red, it.green, it.blue), vec3(0.9, 0.3, 0.8), missing);
  var grade = Grade(tint * (1.0 + 0.25 * it.glow), tint * 0.08 * it.glow);
  let foe = f32(has(it, FLAG_FOE));
  grade = Grade(grade.gain * (1.0 - foe * globals.foeTone.rgb), grade.bias + foe * globals.foeTone.rgb);
  if missing || has(it, FLAG_SOLID) { grade = Grade(vec3(0.0), tint); }
  if has(it, FLAG_FROZEN) { grade = Grade(grade.gain * vec3(0.4, 0.55, 0.55), vec3(0.24, 0.42, 0.6)); }

  // A boss is hit without pause and covers much of the screen, so the larger the sprite the fainter its flash.
  let white = pose.white * clamp(1300.0 / (units.x * units.y * it.sizeX * it.sizeY), 0.14, 0.7);
  grade = Grade(grade.gain * (1.0 - white), mix(grade.bias, vec3(1.0, 0.98, 0.88), white));

  // What glows makes its own light.
  let lit = lightOn(it, gradeAt(pose.origin * globals.view.xy + globals.view.zw, globals.haze.a * 0.7));
  grade = Grade(grade.gain * mix(lit.gain, vec3(1.0), it.glow), grade.bias + lit.bias * (1.0 - it.glow));
  grade = flashed(grade);

  let light = mix(1.0, it.glow + 0.2 * foe, draw.emitting) * pose.alpha;
  out.gain = vec4(grade.gain * light, select(pose.alpha, 0.0, has(it, FLAG_ADDITIVE)));
  out.bias = grade.bias * light;
  return out;
}
