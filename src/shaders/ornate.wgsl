// Ornate shapes: telegraphs, auras and the others whose pattern runs round or along them. They are few.

struct Varyings {
  @builtin(position) position: vec4f,
  @location(0) point: vec2f,
  @location(1) @interpolate(flat) radii: vec2f,
  @location(2) @interpolate(flat) tintAndShape: vec4f,
  @location(3) @interpolate(flat) opacity: vec4f,
  @location(4) @interpolate(flat) state: vec4f, // progress, value, stroke, seconds
  // An aura's rows, from src/gpu/auras.ts.
  @location(5) @interpolate(flat) lobes: vec4f, // count, pace, curl, spikes
  @location(6) @interpolate(flat) form: vec4f, // ring, lobe length, dance, crackle
  @location(7) @interpolate(flat) trim: vec4f, // ripples, orbiters, dark, rainbow
}

@vertex fn vertexMain(vertex: Vertex) -> Varyings {
  let pose = poseOfQuad(vertex);
  let it = pose.instance;
  let quad = shapeQuad(vertex, pose);
  let state = vec4(pose.progress, it.value, it.stroke, globals.ambientSeconds + it.seed * 8.0);
  return Varyings(quad.position, quad.extent.xy, quad.extent.zw, vec4(quad.tint, f32(it.picture)), quad.opacity, state,
    tables[quad.styleRow + 3], tables[quad.styleRow + 4], tables[quad.styleRow + 5]);
}

// 1 where a distance in field units is positive, with an edge one pixel wide.
fn past(units: f32) -> f32 {
  return saturate(units * globals.pixelsPerUnit + 0.5);
}

// 0 to 1 and back, once a turn.
fn zigzag(turns: f32) -> f32 {
  return abs(fract(turns) * 2.0 - 1.0);
}

fn hue(turns: f32) -> vec3f {
  return clamp(abs(fract(turns + vec3(0.0, 0.67, 0.33)) * 6.0 - 3.0) - 0.75, vec3(0.25), vec3(1.0));
}

// `along` runs from 0 where the timer starts to 1 where it ends; `aside` is the distance from a chevron's spine.
fn telegraph(progress: f32, depth: f32, along: f32, span: f32, aside: f32, chevronDepth: f32) -> vec4f {
  let timer = (progress - along) * span;
  var colour = mix(vec4(0.9, 0.1, 0.1, 1.0) * (0.36 + 0.2 * along), vec4(1.0, 0.22, 0.12, 1.0) * 0.76, past(timer));
  let chevron = past(1.4 - abs(chevronDepth - aside * 0.7)) * past(6.0 - aside);
  colour = mix(colour, vec4(1.0, 0.93, 0.8, 1.0), max(0.8 * chevron, 0.7 * past(0.6 - abs(timer))));
  let red = mix(vec3(0.42, 0.04, 0.08), vec3(0.95, 0.18, 0.14), past(depth - 1.0));
  let edge = mix(red, vec3(1.0, 0.9, 0.76), past(depth - 3.0));
  return mix(vec4(edge, 1.0), colour, past(depth - 4.0)) * past(depth);
}

// `units` is the radius.
fn aura(in: Varyings, reach: f32, turn: f32, units: f32, seconds: f32) -> vec4f {
  let lobes = in.lobes;
  let form = in.form;
  let trim = in.trim;
  let tint = mix(in.tintAndShape.rgb, hue(turn - seconds * 0.25), trim.w);
  var lobe = zigzag(turn * lobes.x + reach * lobes.z - seconds * lobes.y);
  lobe = mix(lobe * (2.0 - lobe), lobe * lobe, lobes.w) * (1.0 - form.z * zigzag(turn * 3.0 + seconds * 0.7));
  let jolt = zigzag(turn * 13.0 + seconds * 3.0) * zigzag(turn * 4.0 - seconds * 1.3);
  let ring = form.x + form.w * (jolt - 0.4);
  let depth = (ring + form.y * lobe - reach) * units;
  let pool = mix(vec4(tint, 1.0) * min(0.15 + 1.1 * reach * reach, 0.85), vec4(0.08, 0.01, 0.16, 0.92), trim.z);

  // The line is the ring, or the dark pool's edge.
  let line = past(0.9 - abs(mix((ring - reach) * units, depth - 0.6, trim.z)));
  let ripple = saturate(1.0 - abs(reach / ring - fract(seconds * trim.x)) * 8.0) * reach * abs(trim.x);
  let toOrbiter = vec2((fract(turn * 3.0 + seconds * 0.75) - 0.5) * 1.8, reach - 0.88);
  let orbiter = saturate(1.6 - dot(toOrbiter, toOrbiter) * 130.0) * trim.y;
  let bright = vec4(mix(tint, vec3(1.0), 0.6 - 0.5 * trim.z), 1.0);
  return mix(pool * past(depth), bright, max(max(line, orbiter), ripple * past(depth)));
}

@fragment fn fragmentMain(in: Varyings) -> @location(0) vec4f {
  let shape = u32(in.tintAndShape.a);
  let tint = vec4(in.tintAndShape.rgb, 1.0);
  let point = in.point;
  let state = in.state;
  let size = in.radii / globals.pixelsPerUnit;
  let seconds = state.w;
  let reach = length(point);
  let turn = atan2(point.x, -point.y) / TAU + 0.5;
  let strip = shape == SHAPE_TELEGRAPH_LINE;
  var depth = select(ellipseDepth(point, in.radii), boxDepth(point, in.radii), strip) / globals.pixelsPerUnit;
  let inside = past(depth);
  let outline = inside * past(state.z - depth);
  var colour: vec4f;

  if shape == SHAPE_TELEGRAPH || strip {
    let forward = (point.x + 1.0) * size.x;
    let aside = select(zigzag(turn * 8.0) * reach * size.x * TAU / 16.0, abs(point.y) * size.y, strip);
    let onStrip = (0.5 - fract(forward / 20.0 - seconds)) * 20.0;
    let onDisc = (0.87 - reach) * size.x - 3.0 - zigzag(seconds) * 2.0;
    let chevronDepth = select(onDisc, onStrip, strip);
    let hole = state.y;
    let along = select((reach - hole) / (1.0 - hole), point.x * 0.5 + 0.5, strip);
    if hole > 0.0 { depth = min(depth, -ellipseDepth(point / hole, in.radii * hole) / globals.pixelsPerUnit); }
    colour = telegraph(state.x, depth, along, select(size.y * (1.0 - hole), 2.0 * size.x, strip), aside, chevronDepth);
  } else if shape == SHAPE_DASHED_RING {
    let dash = past((zigzag(turn * ceil(size.x * 0.45) - seconds * 0.5) - 0.35) * 7.0);
    colour = tint * max(outline * dash, inside * state.y);
  } else if shape == SHAPE_TIMER_RING {
    colour = outline * mix(vec4(0.03, 0.04, 0.08, 0.4), tint, past((fract(turn + 0.5) - state.x) * TAU * size.x));
  } else if shape == SHAPE_BEAM {
    let across = saturate(1.0 - abs(point.y) * (1.0 + 0.3 * zigzag(point.x * size.x / 18.0 - seconds * 2.0)));
    colour = mix(tint, vec4(1.0), saturate(across * 3.0 - 1.7)) * saturate(across * 1.8);
    colour *= past((1.0 - abs(point.x)) * size.x);
  } else if shape == SHAPE_SPARK {
    let star = 1.0 - sqrt(abs(point.x)) - sqrt(abs(point.y));
    colour = mix(tint, vec4(1.0), saturate(star * 2.5)) * saturate(star * in.radii.x + 0.6) * inside;
  } else {
    colour = aura(in, reach, turn, 0.75 * size.x, seconds);
  }
  return colour * in.opacity;
}
