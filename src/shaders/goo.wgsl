// Goo: one quad for each tile that has any. The texture holds a coarse thickness, and the outline is where that
// crosses a threshold. So it is sharp at any zoom, splats run together, and they shrink as they dry.

struct Varyings {
  @builtin(position) position: vec4f,
  @location(0) uv: vec2f,
  @location(1) gain: vec3f,
  @location(2) bias: vec3f,
  @location(3) @interpolate(flat) undried: f32,
}

const GOO_SIZE = vec2(GOO_COLUMNS, GOO_SLOTS / GOO_COLUMNS) * GOO_SLOT_TEXELS;

@vertex fn vertexMain(vertex: Vertex) -> Varyings {
  let slot = f32(quadIndex(vertex));
  let tile = tiles[quadIndex(vertex)]; // column, row, is used, when it was last written
  let corner = quadCorner(vertex);
  let inner = GOO_SLOT_TEXELS - 2.0 * GOO_GUTTER_TEXELS;
  let clip = (tile.xy + corner) * inner * GOO_TEXEL_UNITS * globals.view.xy + globals.view.zw;
  let line = floor((slot + 0.5) / GOO_COLUMNS);
  let texel = vec2(slot - line * GOO_COLUMNS, line) * GOO_SLOT_TEXELS + GOO_GUTTER_TEXELS + corner * inner;
  let undried = tile.z * exp2((tile.w - draw.range.x) / GOO_HALF_LIFE_SECONDS);
  let grade = flashed(gradeAt(clip, globals.haze.a * 0.85));
  let gain = grade.gain * (1.0 + globals.earthLight.rgb);
  return Varyings(vec4(select(vec2(2.0), clip, undried > GOO_EDGE), 0.0, 1.0), texel / GOO_SIZE, gain, grade.bias, undried);
}

@fragment fn fragmentMain(in: Varyings) -> @location(0) vec4f {
  let here = textureSampleLevel(picture, filtering, in.uv, 0.0);
  let sunward = textureSampleLevel(picture, filtering, in.uv - vec2(0.8, 1.1) / GOO_SIZE, 0.0).a;
  let depth = here.a * in.undried - GOO_EDGE;
  let facing = (here.a - sunward) * in.undried;
  let pixel = 0.2 / globals.pixelsPerUnit;
  // A wet glint where a deep dome faces the sun, and a darker lip where it faces away.
  let glint = saturate(min(facing - 0.135, (depth - 0.3) * 0.5) / (0.4 * pixel + 0.01));
  let colour = mix(here.rgb / max(here.a, 0.01) * (0.94 + 0.9 * min(facing, 0.06)), vec3(1.0), 0.55 * glint);
  let cover = saturate(depth / pixel) * min(0.8, 0.52 + 0.6 * depth);
  return vec4(colour * in.gain + in.bias, 1.0) * cover;
}
