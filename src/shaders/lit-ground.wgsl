// What the lights add to the ground: its own paint, times their colour. Being a sum, it can be laid over a backdrop.
// The mesh's vertices are the light map's texels, so a read in the middle of a cell is the mean of its corners.

struct Varyings {
  @builtin(position) position: vec4f,
  @location(0) uv: vec2f,
  @location(1) gradient: vec3f,
  @location(2) light: vec3f,
}

// So much is taken off every vertex, which makes the cells that are left out all but dark.
const FAINTEST = 0.02;

@vertex fn vertexMain(vertex: Vertex) -> Varyings {
  var out: Varyings;
  let cell = cellOfQuad(vertex, 0.5);
  let field = globals.maps.xy + cell.corner * globals.maps.zw;
  let lit = peakOf(readMap(second, cell.middle).rgb) > FAINTEST * 0.6;
  out.position = projectCell(vertex, field, lit);
  if !lit { return out; }
  out.uv = (field - globals.ground.xy) / globals.ground.zw;
  let down = (field.y - globals.fieldTop) / globals.fieldHeight;
  out.gradient = mix(globals.farGround.rgb, globals.nearGround.rgb, saturate(down * 1.5 - 0.2));
  out.light = max(readMap(second, cell.corner).rgb - FAINTEST, vec3(0.0)) * (1.0 - globals.flash.a);
  return out;
}

@fragment fn fragmentMain(in: Varyings) -> @location(0) vec4f {
  let paint = textureSampleLevel(picture, filtering, in.uv, 0.0);
  let albedo = paint.rgb + in.gradient * (1.0 - paint.a);
  // Green stands in for some of the red and blue that grass lacks, or every light on it would look green.
  let lit = in.light * (albedo + 0.45 * albedo.g + 0.12);
  // It fills a share of the room that the day has left, so bright ground never clips.
  let room = 1.0 - albedo * globals.sun.rgb;
  return vec4(room * lit / (0.8 + 0.5 * lit) + (grainAt(in.position.xy) - 0.5) / 255.0, 0.0);
}
