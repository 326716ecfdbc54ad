// Goo: one quad for each tile that has any. The texture holds a coarse thickness, and the outline is where that
// crosses a threshold. So it is sharp at any zoom, splats run together, and they shrink as they dry.

VARYING vec2 uv;
VARYING vec3 gain;
VARYING vec3 bias;
flat VARYING float undried;

const vec2 GOO_SIZE = vec2(GOO_COLUMNS, GOO_SLOTS / GOO_COLUMNS) * GOO_SLOT_TEXELS;

#ifdef VERTEX
void main() {
  float slot = float(quadIndex());
  vec4 tile = tiles[quadIndex()]; // column, row, is used, when it was last written
  vec2 corner = quadCorner();
  float inner = GOO_SLOT_TEXELS - 2.0 * GOO_GUTTER_TEXELS;
  vec2 clip = (tile.xy + corner) * inner * GOO_TEXEL_UNITS * globals.view.xy + globals.view.zw;
  float line = floor((slot + 0.5) / GOO_COLUMNS);
  uv = (vec2(slot - line * GOO_COLUMNS, line) * GOO_SLOT_TEXELS + GOO_GUTTER_TEXELS + corner * inner) / GOO_SIZE;
  undried = tile.z * exp2((tile.w - draw.range.x) / GOO_HALF_LIFE_SECONDS);
  Grade grade = flashed(gradeAt(clip, globals.haze.a * 0.85));
  gain = grade.gain * (1.0 + globals.earthLight.rgb);
  bias = grade.bias;
  gl_Position = vec4(undried > GOO_EDGE ? clip : vec2(2.0), 0.0, 1.0);
}
#else
void main() {
  vec4 here = textureLod(picture, uv, 0.0);
  float sunward = textureLod(picture, uv - vec2(0.8, 1.1) / GOO_SIZE, 0.0).a;
  float depth = here.a * undried - GOO_EDGE;
  float facing = (here.a - sunward) * undried;
  float pixel = 0.2 / globals.pixelsPerUnit;
  // A wet glint where a deep dome faces the sun, and a darker lip where it faces away.
  float glint = saturate(min(facing - 0.135, (depth - 0.3) * 0.5) / (0.4 * pixel + 0.01));
  vec3 colour = mix(here.rgb / max(here.a, 0.01) * (0.94 + 0.9 * min(facing, 0.06)), vec3(1.0), 0.55 * glint);
  float cover = saturate(depth / pixel) * min(0.8, 0.52 + 0.6 * depth);
  fragment = vec4(colour * gain + bias, 1.0) * cover;
}
#endif
