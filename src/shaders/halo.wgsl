// Medium's glow, laid on only where there is some. The smallest step of the chain says where that is.

struct Varyings {
  @builtin(position) position: vec4f,
  @location(0) uv: vec2f,
}

// So much is taken off every pixel, which hides the edge of the cells that are left out.
const FAINTEST = 0.03;

@vertex fn vertexMain(vertex: Vertex) -> Varyings {
  let cell = cellOfQuad(vertex, 0.0);
  let glows = peakOf(readMap(second, cell.middle).rgb) * globals.bloom > FAINTEST * 0.45;
  return Varyings(projectCell(vertex, globals.maps.xy + cell.corner * globals.maps.zw, glows), cell.corner);
}

@fragment fn fragmentMain(in: Varyings) -> @location(0) vec4f {
  return vec4(max(readMap(picture, in.uv).rgb * globals.bloom - FAINTEST, vec3(0.0)), 0.0);
}
