// Sprites. Tint, foe tone, ice, hit flash, glow, daylight and screen flash fold into one gain and one bias a quad.

VARYING vec2 uv;
flat VARYING vec4 gain; // alpha: how much it covers, which is 0 when additive
flat VARYING vec3 bias;
flat VARYING float level;
// For gleam.glsl, since Firefox cannot compile a varying that is declared after main.
flat VARYING vec4 gleam; // the light's colour, and its bearing in the sprite's own frame

#ifdef VERTEX
layout(std140) uniform Sprites {
  uvec4 sprites[MAX_SPRITES];
};

// Given by the file that paints its pixels.
void preparePaint(Pose pose);

void main() {
  Pose pose = poseOfQuad();
  Instance it = pose.instance;
  uvec4 sprite = sprites[it.picture];
  vec2 texels = halves(sprite.y);
  vec2 units = halves(sprite.w) / SPRITE_STEPS;
  vec2 corner = quadCorner();
  vec2 local = (halves(sprite.z) - 32768.0) / SPRITE_STEPS + units * corner;
  gl_Position = project(pose, local);
  uv = (halves(sprite.x) + texels * corner) / globals.atlasSize;

  // The mip level ignores squash and stretch, so that it does not flicker, and errs on the sharp side.
  float texelsPerPixel = texels.y / (units.y * it.sizeY * globals.pixelsPerUnit);
  level = step(1.7, texelsPerPixel) + step(3.4, texelsPerPixel);
  dress(it, local, texelsPerPixel, sprites[PATTERN_SHEET]);
  preparePaint(pose);

  bool missing = sprite.y == 0u;
  vec3 tint = missing ? vec3(0.9, 0.3, 0.8) : vec3(it.red, it.green, it.blue);
  Grade grade = Grade(tint * (1.0 + 0.25 * it.glow), tint * 0.08 * it.glow);
  float foe = float(has(it, FLAG_FOE));
  grade = Grade(grade.gain * (1.0 - foe * globals.foeTone.rgb), grade.bias + foe * globals.foeTone.rgb);
  if (missing || has(it, FLAG_SOLID)) grade = Grade(vec3(0.0), tint);
  if (has(it, FLAG_FROZEN)) grade = Grade(grade.gain * vec3(0.4, 0.55, 0.55), vec3(0.24, 0.42, 0.6));

  // A boss is hit without pause and covers much of the screen, so the larger the sprite the fainter its flash.
  float white = pose.white * clamp(1300.0 / (units.x * units.y * it.sizeX * it.sizeY), 0.14, 0.7);
  grade = Grade(grade.gain * (1.0 - white), mix(grade.bias, vec3(1.0, 0.98, 0.88), white));

  // What glows makes its own light.
  Grade lit = lightOn(it, gradeAt(pose.origin * globals.view.xy + globals.view.zw, globals.haze.a * 0.7));
  grade = Grade(grade.gain * mix(lit.gain, vec3(1.0), it.glow), grade.bias + lit.bias * (1.0 - it.glow));
  grade = flashed(grade);

  float light = mix(1.0, it.glow + 0.2 * foe, draw.emitting) * pose.alpha;
  gain = vec4(grade.gain * light, has(it, FLAG_ADDITIVE) ? 0.0 : pose.alpha);
  bias = grade.bias * light;
}
#endif
