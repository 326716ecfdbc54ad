// Where a pixel should look instead, in field units. Right and down go in red and green, left and up in blue and
// alpha, so that bends add up in a target of any format.

struct Varyings {
  @builtin(position) position: vec4f,
  @location(0) point: vec2f,
  @location(1) @interpolate(flat) state: vec4f, // kind, strength in shares of BEND_UNITS, seconds, height over width
}

@vertex fn vertexMain(vertex: Vertex) -> Varyings {
  var pose = poseOfQuad(vertex);
  let it = pose.instance;
  pose.alpha *= globals.motion;
  let point = quadCorner(vertex) * 2.0 - 1.0;
  let radius = length(pose.basis[0]) * SHAPE_RADIUS;
  let strength = pose.alpha * min(1.0, 0.3 * radius / BEND_UNITS);
  let state = vec4(f32(it.picture), strength, globals.ambientSeconds + it.seed * 8.0, it.sizeY / it.sizeX);
  return Varyings(project(pose, point * SHAPE_RADIUS), point, state);
}

@fragment fn fragmentMain(in: Varyings) -> @location(0) vec4f {
  let point = in.point;
  let kind = u32(in.state.x);
  let seconds = in.state.z;
  let reach = length(point);
  let window = saturate(1.0 - reach * reach);
  var shift: vec2f;
  if kind == BEND_BLAST {
    // A wave with one crest and one trough, in the outer half.
    let through = saturate(reach * 2.0 - 1.0);
    shift = point * wave(through) * wave(through * 0.5) * 0.5;
  } else if kind == BEND_WARP {
    // The middle stays clear, so that whoever stands there can be read.
    let winding = 0.7 + 0.3 * wave(seconds * 0.2);
    let ripple = 0.35 * wave(reach * 3.0 + seconds * 0.5);
    shift = (vec2(-point.y, point.x) * winding + point * (ripple - 0.5)) * window * window * smoothstep(0.2, 0.5, reach) * 3.0;
  } else {
    shift = vec2(wave(point.y * 2.0 + seconds * 1.2 + 0.2 * wave(point.x + seconds * 0.3)), 0.0) * window * 0.15;
  }
  shift *= in.state.y * vec2(1.0, in.state.w);
  return max(vec4(shift, -shift), vec4(0.0));
}
