// Colours a mask of a slime's jelly from its genome. assets/cast/slimes/mask.ts says what a mask holds, and
// src/content/jelly.ts what the layer's numbers mean. src/main/ui/herd/jelly-pixels.ts does the same for portraits.

fn colourOf(packed: f32) -> vec3f {
  return vec3f((vec3u(u32(packed)) >> vec3u(16, 8, 0)) & vec3u(255)) / 255.0;
}

// `sheet` is the patterns' row of the sprite table, and `local` this corner in field units.
fn dress(out: ptr<function, Varyings>, it: Instance, local: vec2f, texelsPerPixel: f32, sheet: vec4u) {
  let layer = u32(it.value * 255.0 + 0.5);
  let fit = u32(it.stroke * 8.0 + 0.5);
  let palette = min(layer >> 2, JELLY_PALETTES - 1);
  let coat = palette / JELLY_COUNT;
  let rank = f32(layer & 3);
  let width = max(2.0 * f32(fit >> 3), 1.0);
  (*out).onBody = local * 100.0 / width + vec2(0.0, PATTERN_LIFT);

  let perUnit = halves(sheet.y) * SPRITE_STEPS / halves(sheet.w) / globals.atlasSize;
  let origin = halves(sheet.x) / globals.atlasSize - (halves(sheet.z) - 32768.0) / SPRITE_STEPS * perUnit;
  let perStep = perUnit * PATTERN_BODY_UNITS / 100.0;
  let cells = vec4(f32(palette - coat * JELLY_COUNT), rank, f32(fit & 7), 0.0);
  (*out).tilesAt = origin.xyxy + cells * PATTERN_SIDE * perStep.xyxy;
  (*out).tileStep = vec3(perStep, fract(globals.ambientSeconds * 0.25 + it.seed));

  let minified = texelsPerPixel * PATTERN_BODY_UNITS / width;
  let masks = it.picture >= FIRST_MASK && it.picture < PATTERN_SHEET;
  let inks = tables[JELLIES_AT + palette];
  (*out).bodyInk = vec4(colourOf(inks.x), select(0.0, 1.0 + step(1.7, minified) + step(3.4, minified), masks));
  (*out).faceInk = vec4(colourOf(inks.y), step(2.5, rank));
  (*out).darkInk = vec4(colourOf(inks.z), select(0.0, 0.85, coat == COAT_PRISM));
  (*out).lightInk = vec4(colourOf(inks.w), select(0.0, 0.6, coat == COAT_PEARL));
}

fn dressed(in: Varyings, texel: vec4f) -> vec4f {
  if in.bodyInk.w == 0.0 { return texel; }
  let within = clamp(in.onBody, vec2(-PATTERN_REACH), vec2(PATTERN_REACH)) * in.tileStep.xy;
  let pattern = textureSampleLevel(picture, filtering, in.tilesAt.xy + within, in.bodyInk.w - 1.0);
  let seam = textureSampleLevel(picture, filtering, in.tilesAt.zw + within, in.bodyInk.w - 1.0);
  let mask = texel.rgb / max(texel.a, 0.004);
  let tone = dot(mask, vec3(0.598, 1.174, 0.228));

  let along = (in.onBody.x + in.onBody.y * 0.7) / 130.0;
  let sheen = saturate(1.0 - 5.0 * abs(fract(along * 0.5 + 0.6 - in.tileStep.z) - 0.5));
  let hues = abs(fract(along + in.tileStep.z + vec3(0.0, 0.67, 0.33)) * 4.0 - 2.0) - 0.2;
  var skin = mix(in.bodyInk.rgb, clamp(hues, vec3(0.35), vec3(1.0)), in.darkInk.w + in.lightInk.w * sheen);
  skin = skin * (1.0 - pattern.a) + in.darkInk.rgb * (pattern.a - pattern.g) + in.lightInk.rgb * pattern.g;
  skin = mix(skin, in.faceInk.rgb, saturate((mask.r - mask.b) * 2.1 / max(tone, 0.3)));
  skin = mix(skin, 0.55 + 0.45 * in.lightInk.rgb, in.faceInk.w * saturate((mask.b - mask.r) * 2.6));
  skin = mix(skin, vec3(1.0), seam.g);

  let deep = min(in.bodyInk.rgb, in.darkInk.rgb);
  skin *= mix(skin, vec3(1.0), saturate(2.0 * tone - 1.0));
  skin = mix(0.4 * deep * deep + vec3(0.07, 0.03, 0.11), skin, saturate(1.6 * tone));
  return vec4(mix(skin, vec3(1.0), saturate(tone - 1.0)), 1.0) * texel.a * seam.a;
}
