// One pool of light, drawn into the light map. Pools are blended as a screen, so a crowd of them levels off.

struct Varyings {
  @builtin(position) position: vec4f,
  @location(0) point: vec2f,
  @location(1) @interpolate(flat) colour: vec3f,
}

@vertex fn vertexMain(vertex: Vertex) -> Varyings {
  var pose = poseOfQuad(vertex);
  let it = pose.instance;
  // A light with an act is a flash, which reduced motion leaves out.
  pose.alpha *= select(globals.motion, 1.0, it.act == 0);
  let point = quadCorner(vertex) * 2.0 - 1.0;
  let seconds = globals.ambientSeconds;
  let gutter = 0.5 + 0.3 * wave(seconds * 0.7 + it.seed) + 0.2 * wave(seconds * 1.9 + it.seed * 7.0);
  let colour = vec3(it.red, it.green, it.blue) * pose.alpha * (1.0 - 0.5 * it.value * gutter);
  return Varyings(project(pose, point * SHAPE_RADIUS), point, colour);
}

@fragment fn fragmentMain(in: Varyings) -> @location(0) vec4f {
  // Near the inverse square in the middle, and reaching nothing at the edge with no slope left.
  let spread = dot(in.point, in.point);
  let window = saturate(1.0 - spread);
  return vec4(in.colour * window * window / (1.0 + 1.5 * spread), 0.0);
}
