// Colours a mask of a slime's jelly from its genome. assets/cast/slimes/mask.ts says what a mask holds, and
// src/content/jelly.ts what the layer's numbers mean. src/main/ui/herd/jelly-pixels.ts does the same for portraits.

VARYING vec2 onBody; // from the middle of a tile, on a body 100 wide
flat VARYING vec4 tilesAt; // the middles of its pattern and its seam in the atlas
flat VARYING vec4 bodyInk; // w: 0 unless it is a mask, and otherwise the patterns' mip level plus 1
flat VARYING vec4 faceInk; // w: how brightly its rim is lit
flat VARYING vec4 darkInk; // w: how much of it is rainbow
flat VARYING vec4 lightInk; // w: how much more, where the sheen is
flat VARYING vec3 tileStep; // xy: from the body to the atlas; z: where the sheen and the rainbow have slid to

#ifdef VERTEX
vec3 colourOf(float packed) {
  return vec3((uvec3(uint(packed)) >> uvec3(16, 8, 0)) & 255u) / 255.0;
}

// `sheet` is the patterns' row of the sprite table, and `local` this corner in field units.
void dress(Instance it, vec2 local, float texelsPerPixel, uvec4 sheet) {
  uint layer = uint(it.value * 255.0 + 0.5);
  uint fit = uint(it.stroke * 8.0 + 0.5);
  uint palette = min(layer >> 2, uint(JELLY_PALETTES - 1));
  uint coat = palette / uint(JELLY_COUNT);
  float rank = float(layer & 3u);
  float width = max(2.0 * float(fit >> 3), 1.0);
  onBody = local * 100.0 / width + vec2(0.0, PATTERN_LIFT);

  vec2 perUnit = halves(sheet.y) * SPRITE_STEPS / halves(sheet.w) / globals.atlasSize;
  vec2 origin = halves(sheet.x) / globals.atlasSize - (halves(sheet.z) - 32768.0) / SPRITE_STEPS * perUnit;
  vec2 perStep = perUnit * PATTERN_BODY_UNITS / 100.0;
  vec4 cells = vec4(palette - coat * uint(JELLY_COUNT), rank, fit & 7u, 0.0);
  tilesAt = origin.xyxy + cells * PATTERN_SIDE * perStep.xyxy;
  tileStep = vec3(perStep, fract(globals.ambientSeconds * 0.25 + it.seed));

  float minified = texelsPerPixel * PATTERN_BODY_UNITS / width;
  bool masks = it.picture >= uint(FIRST_MASK) && it.picture < uint(PATTERN_SHEET);
  vec4 inks = tables[JELLIES_AT + int(palette)];
  bodyInk = vec4(colourOf(inks.x), masks ? 1.0 + step(1.7, minified) + step(3.4, minified) : 0.0);
  faceInk = vec4(colourOf(inks.y), step(2.5, rank));
  darkInk = vec4(colourOf(inks.z), coat == uint(COAT_PRISM) ? 0.85 : 0.0);
  lightInk = vec4(colourOf(inks.w), coat == uint(COAT_PEARL) ? 0.6 : 0.0);
}
#else
vec4 dressed(vec4 texel) {
  if (bodyInk.w == 0.0) return texel;
  vec2 within = clamp(onBody, -PATTERN_REACH, PATTERN_REACH) * tileStep.xy;
  vec4 pattern = textureLod(picture, tilesAt.xy + within, bodyInk.w - 1.0);
  vec4 seam = textureLod(picture, tilesAt.zw + within, bodyInk.w - 1.0);
  vec3 mask = texel.rgb / max(texel.a, 0.004);
  float tone = dot(mask, vec3(0.598, 1.174, 0.228));

  float along = (onBody.x + onBody.y * 0.7) / 130.0;
  float sheen = saturate(1.0 - 5.0 * abs(fract(along * 0.5 + 0.6 - tileStep.z) - 0.5));
  vec3 rainbow = clamp(abs(fract(along + tileStep.z + vec3(0.0, 0.67, 0.33)) * 4.0 - 2.0) - 0.2, 0.35, 1.0);
  vec3 skin = mix(bodyInk.rgb, rainbow, darkInk.w + lightInk.w * sheen);
  skin = skin * (1.0 - pattern.a) + darkInk.rgb * (pattern.a - pattern.g) + lightInk.rgb * pattern.g;
  skin = mix(skin, faceInk.rgb, saturate((mask.r - mask.b) * 2.1 / max(tone, 0.3)));
  skin = mix(skin, 0.55 + 0.45 * lightInk.rgb, faceInk.w * saturate((mask.b - mask.r) * 2.6));
  skin = mix(skin, vec3(1.0), seam.g);

  vec3 deep = min(bodyInk.rgb, darkInk.rgb);
  skin *= mix(skin, vec3(1.0), saturate(2.0 * tone - 1.0));
  skin = mix(0.4 * deep * deep + vec3(0.07, 0.03, 0.11), skin, saturate(1.6 * tone));
  return vec4(mix(skin, vec3(1.0), saturate(tone - 1.0)), 1.0) * texel.a * seam.a;
}
#endif
