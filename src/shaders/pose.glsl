// Fetches a quad's instance and works out, from time alone, where it is and how it is bent.
// Motions and acts are rows of a table (src/gpu/motions.ts, acts.ts), so a new one costs no shader code.
#ifdef VERTEX
uniform highp usampler2D instances;
layout(std140) uniform Tables {
  vec4 tables[TABLE_ROWS];
};

struct Pose {
  Instance instance;
  vec2 origin;
  // From the picture's own units to the field's.
  mat2 basis;
  float alpha;
  float white;
  // How far the act has come, 0 to 1.
  float progress;
};

bool has(Instance instance, uint flag) {
  return (instance.flags & flag) != 0u;
}

vec2 halves(uint word) {
  return vec2(word & 0xffffu, word >> 16);
}

Instance fetchInstance(float quad) {
  int index = int(quad < draw.range.y ? draw.range.x + quad : draw.range.z + quad - draw.range.y);
  ivec2 at = ivec2((index & (INSTANCES_PER_ROW - 1)) * 3, uint(index) / uint(INSTANCES_PER_ROW));
  return unpackInstance(
    texelFetch(instances, at, 0),
    texelFetch(instances, at + ivec2(1, 0), 0),
    texelFetch(instances, at + ivec2(2, 0), 0));
}

Pose poseOfQuad() {
  float quad = float(quadIndex());
  Instance it = fetchInstance(quad);

  bool repeats = has(it, FLAG_REPEAT);
  float progress = repeats
    ? fract(globals.ambientSeconds * TICKS_PER_SECOND / it.actTicks + it.seed)
    : saturate((it.actAgeTicks - globals.lagTicks) / it.actTicks);
  float key = progress * (float(ACT_KEYS) - 1.001);
  int row = ACTS_AT + (int(it.act) * ACT_KEYS + int(key)) * 2;
  vec4 move = mix(tables[row], tables[row + 2], fract(key)); // width, height, travel, rise
  vec4 show = mix(tables[row + 1], tables[row + 3], fract(key)); // turn, alpha, white, lean

  row = MOTIONS_AT + int(it.motion) * 3;
  vec4 beat = tables[row]; // hertz (negative on game time), quiver, squash, squash on the bounce
  vec4 lift = tables[row + 1]; // float, bounce, rock, lean
  vec4 more = tables[row + 2]; // spin, swell, roam, stretch
  float amount = has(it, FLAG_FROZEN) ? 0.0 : globals.motion;
  float phase = TAU * fract(max(globals.ambientSeconds * beat.x, -globals.gameSeconds * beat.x) + it.seed);
  float sine = sin(phase) * amount;
  float cosine = cos(phase) * amount;
  float bounce = abs(sine);

  float hitAge = it.hitAgeTicks - globals.lagTicks;
  float flinch = hitAge < 0.0 ? 0.0 : saturate(1.0 - hitAge / HIT_TICKS) * globals.motion;
  // A struck jelly is a damped spring, which sways at half the rate that it squashes.
  float ringing = saturate(1.0 - hitAge / QUIVER_TICKS);
  float swing = max(hitAge, 0.0) * 0.42;
  float quiver = sin(swing) * ringing * ringing * beat.y * amount;
  float stretch = beat.z * sine + beat.w * (bounce - 0.5 * amount) + more.w * amount
    - 0.08 * flinch - 0.4 * quiver * cos(swing);
  float facing = has(it, FLAG_MIRROR) ? -1.0 : 1.0;
  vec2 scale = vec2(it.sizeX * facing * (1.0 - stretch), it.sizeY * (1.0 + stretch)) * move.xy * (1.0 + more.y * sine);
  float turn = it.angle + facing * (show.x + lift.z * cosine + more.x * phase * amount);
  vec2 across = vec2(cos(turn), sin(turn));
  vec2 down = vec2(-across.y, across.x) + across * (lift.w * cosine + facing * (show.w + 0.3 * quiver));

  vec3 place = mix(vec3(it.fromX, it.fromY, it.fromHeight), vec3(it.x, it.y, it.height), globals.blend);
  vec2 origin = place.xy + vec2(cos(it.aim), sin(it.aim)) * it.reach * move.z + more.z * vec2(sine, sine * cosine);
  origin.y -= place.z + it.reach * move.w + lift.x * sine + lift.y * bounce;

  float kept = (has(it, FLAG_PARTICLE) ? globals.particles : 1.0) * (repeats ? globals.motion : 1.0);
  // What the forest has yet to uncover is hidden, but not what the page draws itself.
  vec2 beyond = place.xy - clamp(place.xy, globals.glade.xy, globals.glade.zw);
  float shown = dot(beyond, beyond) > globals.uncoveredSquared ? step(draw.range.y, quad) : 1.0;
  float alpha = quad < draw.range.w ? it.alpha * show.y * kept * shown : 0.0;
  mat2 basis = mat2(across * scale.x, down * scale.y);
  return Pose(it, origin, basis, alpha, max(show.z * globals.motion, flinch), progress);
}

// What cannot be seen is sent off screen, where it costs no pixels.
vec4 project(Pose pose, vec2 local) {
  vec2 field = pose.origin + pose.basis * (local + vec2(pose.instance.offsetX, pose.instance.offsetY));
  return vec4(pose.alpha > 0.002 ? field * globals.view.xy + globals.view.zw : vec2(2.0), 0.0, 1.0);
}

// A shape's quad, one pixel larger than the shape so that its edge can be smoothed.
struct ShapeQuad {
  vec4 position;
  // The corner, where the shape spans -1 to 1, and the shape's radii in pixels.
  vec4 extent;
  vec3 tint;
  // Multiplies the finished, premultiplied colour.
  vec4 opacity;
  int styleRow;
};

ShapeQuad shapeQuad(Pose pose) {
  Instance it = pose.instance;
  int row = SHAPES_AT + int(it.picture) * SHAPE_ROWS;
  vec4 own = tables[row]; // colour unless tinted, light given off
  vec2 radii = max(vec2(length(pose.basis[0]), length(pose.basis[1])) * SHAPE_RADIUS * globals.pixelsPerUnit, 0.01);
  vec2 corner = (quadCorner() * 2.0 - 1.0) * (1.0 + 1.0 / radii);

  vec3 tint = vec3(it.red, it.green, it.blue);
  vec3 rainbow = 0.62 + 0.38 * cos(TAU * (fract(globals.ambientSeconds * 0.25 + it.seed) + vec3(0.0, 0.33, 0.67)));
  tint = has(it, FLAG_RAINBOW) ? rainbow : it.red + it.green + it.blue > 2.999 ? own.rgb : tint;

  float light = mix(1.0, own.a + it.glow, draw.emitting);
  pose.alpha *= (1.0 - globals.flash.a) * step(0.001, light);
  vec4 opacity = pose.alpha * vec4(vec3(light), has(it, FLAG_ADDITIVE) ? 0.0 : 1.0);
  return ShapeQuad(project(pose, corner * SHAPE_RADIUS), vec4(corner, radii), tint, opacity, row);
}
#else
// Pixels inside the outline of an ellipse, or of a box with round corners.
float ellipseDepth(vec2 point, vec2 radii) {
  float reach = length(point) + 0.0001;
  return (1.0 - reach) * reach / (length(point / radii) + 0.0001 / radii.y);
}

float boxDepth(vec2 point, vec2 radii) {
  float corner = min(min(radii.x, radii.y), 3.0 * globals.pixelsPerUnit);
  vec2 beyond = (abs(point) - 1.0) * radii + corner;
  return corner - length(max(beyond, 0.0)) - min(max(beyond.x, beyond.y), 0.0);
}
#endif
