// Ornate shapes: telegraphs, auras and the others whose pattern runs round or along them. They are few.

VARYING vec2 point;
flat VARYING vec2 radii;
flat VARYING vec4 tintAndShape;
flat VARYING vec4 opacity;
flat VARYING vec4 state; // progress, value, stroke, seconds
// An aura's rows, from src/gpu/auras.ts.
flat VARYING vec4 lobes; // count, pace, curl, spikes
flat VARYING vec4 form; // ring, lobe length, dance, crackle
flat VARYING vec4 trim; // ripples, orbiters, dark, rainbow

#ifdef VERTEX
void main() {
  Pose pose = poseOfQuad();
  Instance it = pose.instance;
  ShapeQuad quad = shapeQuad(pose);
  gl_Position = quad.position;
  point = quad.extent.xy;
  radii = quad.extent.zw;
  tintAndShape = vec4(quad.tint, it.picture);
  opacity = quad.opacity;
  state = vec4(pose.progress, it.value, it.stroke, globals.ambientSeconds + it.seed * 8.0);
  lobes = tables[quad.styleRow + 3];
  form = tables[quad.styleRow + 4];
  trim = tables[quad.styleRow + 5];
}
#else
// 1 where a distance in field units is positive, with an edge one pixel wide.
float past(float units) {
  return saturate(units * globals.pixelsPerUnit + 0.5);
}

// 0 to 1 and back, once a turn.
float zigzag(float turns) {
  return abs(fract(turns) * 2.0 - 1.0);
}

vec3 hue(float turns) {
  return clamp(abs(fract(turns + vec3(0.0, 0.67, 0.33)) * 6.0 - 3.0) - 0.75, 0.25, 1.0);
}

// `along` runs from 0 where the timer starts to 1 where it ends; `aside` is the distance from a chevron's spine.
vec4 telegraph(float depth, float along, float span, float aside, float chevronDepth) {
  float timer = (state.x - along) * span;
  vec4 colour = mix(vec4(0.9, 0.1, 0.1, 1.0) * (0.36 + 0.2 * along), vec4(1.0, 0.22, 0.12, 1.0) * 0.76, past(timer));
  float chevron = past(1.4 - abs(chevronDepth - aside * 0.7)) * past(6.0 - aside);
  colour = mix(colour, vec4(1.0, 0.93, 0.8, 1.0), max(0.8 * chevron, 0.7 * past(0.6 - abs(timer))));
  vec3 red = mix(vec3(0.42, 0.04, 0.08), vec3(0.95, 0.18, 0.14), past(depth - 1.0));
  vec3 edge = mix(red, vec3(1.0, 0.9, 0.76), past(depth - 3.0));
  return mix(vec4(edge, 1.0), colour, past(depth - 4.0)) * past(depth);
}

// `units` is the radius.
vec4 aura(vec3 own, float reach, float turn, float units, float seconds) {
  vec3 tint = mix(own, hue(turn - seconds * 0.25), trim.w);
  float lobe = zigzag(turn * lobes.x + reach * lobes.z - seconds * lobes.y);
  lobe = mix(lobe * (2.0 - lobe), lobe * lobe, lobes.w) * (1.0 - form.z * zigzag(turn * 3.0 + seconds * 0.7));
  float jolt = zigzag(turn * 13.0 + seconds * 3.0) * zigzag(turn * 4.0 - seconds * 1.3);
  float ring = form.x + form.w * (jolt - 0.4);
  float depth = (ring + form.y * lobe - reach) * units;
  vec4 pool = mix(vec4(tint, 1.0) * min(0.15 + 1.1 * reach * reach, 0.85), vec4(0.08, 0.01, 0.16, 0.92), trim.z);

  // The line is the ring, or the dark pool's edge.
  float line = past(0.9 - abs(mix((ring - reach) * units, depth - 0.6, trim.z)));
  float ripple = saturate(1.0 - abs(reach / ring - fract(seconds * trim.x)) * 8.0) * reach * abs(trim.x);
  vec2 toOrbiter = vec2((fract(turn * 3.0 + seconds * 0.75) - 0.5) * 1.8, reach - 0.88);
  float orbiter = saturate(1.6 - dot(toOrbiter, toOrbiter) * 130.0) * trim.y;
  vec4 bright = vec4(mix(tint, vec3(1.0), 0.6 - 0.5 * trim.z), 1.0);
  return mix(pool * past(depth), bright, max(max(line, orbiter), ripple * past(depth)));
}

void main() {
  uint shape = uint(tintAndShape.a);
  vec4 tint = vec4(tintAndShape.rgb, 1.0);
  vec2 size = radii / globals.pixelsPerUnit;
  float seconds = state.w;
  float reach = length(point);
  float turn = atan(point.x, -point.y) / TAU + 0.5;
  bool strip = shape == SHAPE_TELEGRAPH_LINE;
  float depth = (strip ? boxDepth(point, radii) : ellipseDepth(point, radii)) / globals.pixelsPerUnit;
  float inside = past(depth);
  float outline = inside * past(state.z - depth);
  vec4 colour;

  if (shape == SHAPE_TELEGRAPH || strip) {
    float forward = (point.x + 1.0) * size.x;
    float aside = strip ? abs(point.y) * size.y : zigzag(turn * 8.0) * reach * size.x * TAU / 16.0;
    float onStrip = (0.5 - fract(forward / 20.0 - seconds)) * 20.0;
    float onDisc = (0.87 - reach) * size.x - 3.0 - zigzag(seconds) * 2.0;
    float chevronDepth = strip ? onStrip : onDisc;
    float hole = state.y;
    float along = strip ? point.x * 0.5 + 0.5 : (reach - hole) / (1.0 - hole);
    if (hole > 0.0) depth = min(depth, -ellipseDepth(point / hole, radii * hole) / globals.pixelsPerUnit);
    colour = telegraph(depth, along, strip ? 2.0 * size.x : size.y * (1.0 - hole), aside, chevronDepth);
  } else if (shape == SHAPE_DASHED_RING) {
    float dash = past((zigzag(turn * ceil(size.x * 0.45) - seconds * 0.5) - 0.35) * 7.0);
    colour = tint * max(outline * dash, inside * state.y);
  } else if (shape == SHAPE_TIMER_RING) {
    colour = outline * mix(vec4(0.03, 0.04, 0.08, 0.4), tint, past((fract(turn + 0.5) - state.x) * TAU * size.x));
  } else if (shape == SHAPE_BEAM) {
    float across = saturate(1.0 - abs(point.y) * (1.0 + 0.3 * zigzag(point.x * size.x / 18.0 - seconds * 2.0)));
    colour = mix(tint, vec4(1.0), saturate(across * 3.0 - 1.7)) * saturate(across * 1.8);
    colour *= past((1.0 - abs(point.x)) * size.x);
  } else if (shape == SHAPE_SPARK) {
    float star = 1.0 - sqrt(abs(point.x)) - sqrt(abs(point.y));
    colour = mix(tint, vec4(1.0), saturate(star * 2.5)) * saturate(star * radii.x + 0.6) * inside;
  } else {
    colour = aura(tint.rgb, reach, turn, 0.75 * size.x, seconds);
  }
  fragment = colour * opacity;
}
#endif
