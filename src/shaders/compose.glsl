// High's last step: the scene, seen through its bends, under its glow.

#ifndef VERTEX
void main() {
  vec2 at = onMap((vec2(uv.x * 2.0 - 1.0, 1.0 - uv.y * 2.0) - globals.view.zw) / globals.view.xy);
  float within = withinMap(at);
  vec4 bend = readMap(third, at);
  vec2 shift = (bend.xy - bend.zw) * BEND_UNITS * within * globals.view.xy * vec2(0.5, -0.5);
  // As in a lens, red is bent less than blue.
  vec3 less = readMap(picture, uv + shift * 0.88).rgb;
  vec3 more = readMap(picture, uv + shift * 1.12).rgb;
  vec3 scene = mix(less, more, vec3(0.0, 0.5, 1.0));

  vec3 glow = 1.0 - exp(-readMap(second, at).rgb * globals.bloom * within);
  // A glow's skirt is a long, faint slope, which would band in eight bits.
  fragment = vec4(scene + glow * (1.0 - scene) + (grainAt(gl_FragCoord.xy) - 0.5) * 0.98 / 255.0, 1.0);
}
#endif
