// One pool of light, drawn into the light map. Pools are blended as a screen, so a crowd of them levels off.

VARYING vec2 point;
flat VARYING vec3 colour;

#ifdef VERTEX
void main() {
  Pose pose = poseOfQuad();
  Instance it = pose.instance;
  // A light with an act is a flash, which reduced motion leaves out.
  pose.alpha *= it.act == 0u ? 1.0 : globals.motion;
  point = quadCorner() * 2.0 - 1.0;
  gl_Position = project(pose, point * SHAPE_RADIUS);
  float seconds = globals.ambientSeconds;
  float gutter = 0.5 + 0.3 * wave(seconds * 0.7 + it.seed) + 0.2 * wave(seconds * 1.9 + it.seed * 7.0);
  colour = vec3(it.red, it.green, it.blue) * pose.alpha * (1.0 - 0.5 * it.value * gutter);
}
#else
void main() {
  // Near the inverse square in the middle, and reaching nothing at the edge with no slope left.
  float spread = dot(point, point);
  float window = saturate(1.0 - spread);
  fragment = vec4(colour * window * window / (1.0 + 1.5 * spread), 0.0);
}
#endif
