// Where a pixel should look instead, in field units. Right and down go in red and green, left and up in blue and
// alpha, so that bends add up in a target of any format.

VARYING vec2 point;
flat VARYING vec4 state; // kind, strength in shares of BEND_UNITS, seconds, height over width

#ifdef VERTEX
void main() {
  Pose pose = poseOfQuad();
  Instance it = pose.instance;
  pose.alpha *= globals.motion;
  point = quadCorner() * 2.0 - 1.0;
  gl_Position = project(pose, point * SHAPE_RADIUS);
  float radius = length(pose.basis[0]) * SHAPE_RADIUS;
  float strength = pose.alpha * min(1.0, 0.3 * radius / BEND_UNITS);
  state = vec4(it.picture, strength, globals.ambientSeconds + it.seed * 8.0, it.sizeY / it.sizeX);
}
#else
void main() {
  uint kind = uint(state.x);
  float seconds = state.z;
  float reach = length(point);
  float window = saturate(1.0 - reach * reach);
  vec2 shift;
  if (kind == BEND_BLAST) {
    // A wave with one crest and one trough, in the outer half.
    float through = saturate(reach * 2.0 - 1.0);
    shift = point * wave(through) * wave(through * 0.5) * 0.5;
  } else if (kind == BEND_WARP) {
    // The middle stays clear, so that whoever stands there can be read.
    float winding = 0.7 + 0.3 * wave(seconds * 0.2);
    float ripple = 0.35 * wave(reach * 3.0 + seconds * 0.5);
    shift = (vec2(-point.y, point.x) * winding + point * (ripple - 0.5)) * window * window * smoothstep(0.2, 0.5, reach) * 3.0;
  } else {
    shift = vec2(wave(point.y * 2.0 + seconds * 1.2 + 0.2 * wave(point.x + seconds * 0.3)), 0.0) * window * 0.15;
  }
  shift *= state.y * vec2(1.0, state.w);
  fragment = max(vec4(shift, -shift), 0.0);
}
#endif
