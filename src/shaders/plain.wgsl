// Plain shapes: shadows, glows, rings, bars and trails are one formula, a rim round a fill with a soft core,
// whose terms come from src/gpu/shapes.ts. It has no branch, as a software renderer would run every arm of one.

struct Varyings {
  @builtin(position) position: vec4f,
  @location(0) point: vec2f,
  @location(1) @interpolate(flat) radii: vec2f,
  @location(2) @interpolate(flat) rim: vec4f,
  @location(3) @interpolate(flat) fill: vec4f,
  @location(4) @interpolate(flat) core: vec4f,
  // Is a box, the core's hardness, the rim's width in pixels, where the fill ends.
  @location(5) @interpolate(flat) form: vec4f,
}

// A term is so much tint, so much white and so much of the shade colour, covering so much.
fn ink(term: vec4f, quad: ShapeQuad) -> vec4f {
  return vec4(term.x * quad.tint + term.y + term.z * vec3(0.06, 0.1, 0.17), term.w) * quad.opacity;
}

@vertex fn vertexMain(vertex: Vertex) -> Varyings {
  var out: Varyings;
  let pose = poseOfQuad(vertex);
  let quad = shapeQuad(vertex, pose);
  let outline = tables[quad.styleRow + 1]; // is a box, hardness, rim as a share of the radius, rim by stroke
  let uses = tables[quad.styleRow + 2]; // value fades the fill, value ends the fill, is half a shape
  let value = pose.instance.value;
  out.position = quad.position;
  out.radii = quad.extent.zw;
  out.point = vec2(mix(quad.extent.x, quad.extent.x * 0.5 + 0.5, uses.z), quad.extent.y);
  out.rim = ink(tables[quad.styleRow + 3], quad);
  out.fill = ink(tables[quad.styleRow + 4], quad) * mix(1.0, value, uses.x);
  out.core = ink(tables[quad.styleRow + 5], quad);
  let rimWidth = outline.z * out.radii.y + outline.w * pose.instance.stroke * globals.pixelsPerUnit;
  out.form = vec4(outline.xy, rimWidth, mix(2.0, (value * 2.0 - 1.0) * (1.0 - rimWidth / out.radii.x), uses.y));
  return out;
}

@fragment fn fragmentMain(in: Varyings) -> @location(0) vec4f {
  let depth = mix(ellipseDepth(in.point, in.radii), boxDepth(in.point, in.radii), in.form.x);
  let filled = saturate(min(depth - in.form.z, (in.form.w - in.point.x) * in.radii.x) + 0.5);
  let soft = saturate((1.0 - dot(in.point, in.point)) * in.form.y);
  return (mix(in.rim, in.fill, filled) + in.core * soft * soft) * saturate(depth + 0.5);
}
