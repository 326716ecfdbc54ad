// Ornate shapes: telegraphs, auras and the others whose pattern runs round or along them. They are few.

struct Varyings {
  @builtin(position) position: vec4f,
  @location(0) point: vec2f,
  @location(1) @interpolate(flat) radii: vec2f,
  @location(2) @interpolate(flat) tintAndShape: vec4f,
  @location(3) @interpolate(flat) opacity: vec4f,
  @location(4) @interpolate(flat) state: vec4f, // progress, value, stroke, seconds
}

@vertex fn vertexMain(vertex: Vertex) -> Varyings {
  let pose = poseOfQuad(vertex);
  let it = pose.instance;
  let quad = shapeQuad(vertex, pose);
  let state = vec4(pose.progress, it.value, it.stroke, globals.ambientSeconds + it.seed * 8.0);
  return Varyings(quad.position, quad.extent.xy, quad.extent.zw, vec4(quad.tint, f32(it.picture)), quad.opacity, state);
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

@fragment fn fragmentMain(in: Varyings) -> @location(0) vec4f {
  let shape = u32(in.tintAndShape.a);
  var tint = vec4(in.tintAndShape.rgb, 1.0);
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
    // Every aura is a pool of light in a bright ring, with flames round it. Its kind sets their number and pace.
    let dark = shape == SHAPE_AURA_SHADOW;
    let charged = shape == SHAPE_AURA_CHARGED;
    if shape == SHAPE_AURA_RAINBOW { tint = vec4(hue(turn - seconds * 0.25), 1.0); }
    let flame = zigzag(select(turn * 12.0, turn * 7.0 + reach * 2.0, dark) - seconds * select(0.5, 1.5, charged));
    let flames = saturate((0.76 + 0.24 * flame - reach) * 9.0) * (0.25 + 0.85 * reach * reach);
    let ring = saturate(1.5 - abs(reach - 0.74) * 22.0);
    let ripple = f32(charged) * saturate(1.0 - abs(reach - fract(seconds)) * 9.0) * saturate(4.0 - 4.0 * reach);
    colour = select(tint * flames, vec4(0.1, 0.02, 0.2, 1.0) * saturate(flames * 2.0), dark);
    colour = mix(colour, mix(tint, vec4(1.0), select(0.5, 0.0, dark)), max(ring, ripple) * 0.85);
  }
  return colour * in.opacity;
}
