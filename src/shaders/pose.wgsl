// Fetches a quad's instance and works out, from time alone, where it is and how it is bent.
// Motions and acts are rows of a table (src/gpu/motions.ts, acts.ts), so a new one costs no shader code.

@group(0) @binding(1) var<storage> instances: array<vec4u>;
@group(0) @binding(2) var<uniform> tables: array<vec4f, TABLE_ROWS>;

struct Pose {
  instance: Instance,
  origin: vec2f,
  // From the picture's own units to the field's.
  basis: mat2x2f,
  alpha: f32,
  white: f32,
  // How far the act has come, 0 to 1.
  progress: f32,
}

fn has(instance: Instance, flag: u32) -> bool {
  return (instance.flags & flag) != 0;
}

fn halves(word: u32) -> vec2f {
  return vec2f(vec2u(word & 0xffff, word >> 16));
}

fn fetchInstance(quad: f32) -> Instance {
  let at = 3 * u32(select(draw.range.z + quad - draw.range.y, draw.range.x + quad, quad < draw.range.y));
  return unpackInstance(instances[at], instances[at + 1], instances[at + 2]);
}

fn poseOfQuad(vertex: Vertex) -> Pose {
  let quad = f32(quadIndex(vertex));
  let it = fetchInstance(quad);

  let repeats = has(it, FLAG_REPEAT);
  let progress = select(
    saturate((it.actAgeTicks - globals.lagTicks) / it.actTicks),
    fract(globals.ambientSeconds * TICKS_PER_SECOND / it.actTicks + it.seed),
    repeats);
  let key = progress * (f32(ACT_KEYS) - 1.001);
  var row = ACTS_AT + (it.act * ACT_KEYS + u32(key)) * 2;
  let moves = mix(tables[row], tables[row + 2], fract(key)); // width, height, travel, rise
  let show = mix(tables[row + 1], tables[row + 3], fract(key)); // turn, alpha, white, lean

  row = MOTIONS_AT + it.motion * 3;
  let beat = tables[row]; // hertz (negative on game time), quiver, squash, squash on the bounce
  let lift = tables[row + 1]; // float, bounce, rock, lean
  let more = tables[row + 2]; // spin, swell, roam, stretch
  let amount = select(globals.motion, 0.0, has(it, FLAG_FROZEN));
  let phase = TAU * fract(max(globals.ambientSeconds * beat.x, -globals.gameSeconds * beat.x) + it.seed);
  let sine = sin(phase) * amount;
  let cosine = cos(phase) * amount;
  let bounce = abs(sine);

  let hitAge = it.hitAgeTicks - globals.lagTicks;
  let flinch = select(saturate(1.0 - hitAge / HIT_TICKS) * globals.motion, 0.0, hitAge < 0.0);
  // A struck jelly is a damped spring, which sways at half the rate that it squashes.
  let ringing = saturate(1.0 - hitAge / QUIVER_TICKS);
  let swing = max(hitAge, 0.0) * 0.42;
  let quiver = sin(swing) * ringing * ringing * beat.y * amount;
  let stretch = beat.z * sine + beat.w * (bounce - 0.5 * amount) + more.w * amount
    - 0.08 * flinch - 0.4 * quiver * cos(swing);
  let facing = select(1.0, -1.0, has(it, FLAG_MIRROR));
  let scale = vec2(it.sizeX * facing * (1.0 - stretch), it.sizeY * (1.0 + stretch)) * moves.xy * (1.0 + more.y * sine);
  let turn = it.angle + facing * (show.x + lift.z * cosine + more.x * phase * amount);
  let across = vec2(cos(turn), sin(turn));
  let down = vec2(-across.y, across.x) + across * (lift.w * cosine + facing * (show.w + 0.3 * quiver));

  let place = mix(vec3(it.fromX, it.fromY, it.fromHeight), vec3(it.x, it.y, it.height), globals.blend);
  var origin = place.xy + vec2(cos(it.aim), sin(it.aim)) * it.reach * moves.z + more.z * vec2(sine, sine * cosine);
  origin.y -= place.z + it.reach * moves.w + lift.x * sine + lift.y * bounce;

  let kept = select(1.0, globals.particles, has(it, FLAG_PARTICLE)) * select(1.0, globals.motion, repeats);
  // What the forest has yet to uncover is hidden, but not what the page draws itself.
  let beyond = place.xy - clamp(place.xy, globals.glade.xy, globals.glade.zw);
  let shown = select(1.0, step(draw.range.y, quad), dot(beyond, beyond) > globals.uncoveredSquared);
  let alpha = select(0.0, it.alpha * show.y * kept * shown, quad < draw.range.w);
  let basis = mat2x2(across * scale.x, down * scale.y);
  return Pose(it, origin, basis, alpha, max(show.z * globals.motion, flinch), progress);
}

// What cannot be seen is sent off screen, where it costs no pixels.
fn project(pose: Pose, local: vec2f) -> vec4f {
  let field = pose.origin + pose.basis * (local + vec2(pose.instance.offsetX, pose.instance.offsetY));
  return vec4(select(vec2(2.0), field * globals.view.xy + globals.view.zw, pose.alpha > 0.002), 0.0, 1.0);
}

// A shape's quad, one pixel larger than the shape so that its edge can be smoothed.
struct ShapeQuad {
  position: vec4f,
  // The corner, where the shape spans -1 to 1, and the shape's radii in pixels.
  extent: vec4f,
  tint: vec3f,
  // Multiplies the finished, premultiplied colour.
  opacity: vec4f,
  styleRow: u32,
}

fn shapeQuad(vertex: Vertex, posed: Pose) -> ShapeQuad {
  var pose = posed;
  let it = pose.instance;
  let row = SHAPES_AT + it.picture * SHAPE_ROWS;
  let own = tables[row]; // colour unless tinted, light given off
  let size = vec2(length(pose.basis[0]), length(pose.basis[1]));
  let radii = max(size * SHAPE_RADIUS * globals.pixelsPerUnit, vec2(0.01));
  let corner = (quadCorner(vertex) * 2.0 - 1.0) * (1.0 + 1.0 / radii);

  var tint = select(vec3(it.red, it.green, it.blue), own.rgb, it.red + it.green + it.blue > 2.999);
  let rainbow = 0.62 + 0.38 * cos(TAU * (fract(globals.ambientSeconds * 0.25 + it.seed) + vec3(0.0, 0.33, 0.67)));
  tint = select(tint, rainbow, has(it, FLAG_RAINBOW));

  let light = mix(1.0, own.a + it.glow, draw.emitting);
  pose.alpha *= (1.0 - globals.flash.a) * step(0.001, light);
  let opacity = pose.alpha * vec4(vec3(light), select(1.0, 0.0, has(it, FLAG_ADDITIVE)));
  return ShapeQuad(project(pose, corner * SHAPE_RADIUS), vec4(corner, radii), tint, opacity, row);
}

// Pixels inside the outline of an ellipse, or of a box with round corners.
fn ellipseDepth(point: vec2f, radii: vec2f) -> f32 {
  let reach = length(point) + 0.0001;
  return (1.0 - reach) * reach / (length(point / radii) + 0.0001 / radii.y);
}

fn boxDepth(point: vec2f, radii: vec2f) -> f32 {
  let corner = min(min(radii.x, radii.y), 3.0 * globals.pixelsPerUnit);
  let beyond = (abs(point) - 1.0) * radii + corner;
  return corner - length(max(beyond, vec2(0.0))) - min(max(beyond.x, beyond.y), 0.0);
}
