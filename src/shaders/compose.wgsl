// High's last step: the scene, seen through its bends, under its glow.

@fragment fn fragmentMain(in: Varyings) -> @location(0) vec4f {
  let at = onMap((vec2(in.uv.x * 2.0 - 1.0, 1.0 - in.uv.y * 2.0) - globals.view.zw) / globals.view.xy);
  let within = withinMap(at);
  let bend = readMap(third, at);
  let shift = (bend.xy - bend.zw) * BEND_UNITS * within * globals.view.xy * vec2(0.5, -0.5);
  // As in a lens, red is bent less than blue.
  let less = readMap(picture, in.uv + shift * 0.88).rgb;
  let more = readMap(picture, in.uv + shift * 1.12).rgb;
  let scene = mix(less, more, vec3(0.0, 0.5, 1.0));

  let glow = 1.0 - exp(-readMap(second, at).rgb * globals.bloom * within);
  // A glow's skirt is a long, faint slope, which would band in eight bits.
  return vec4(scene + glow * (1.0 - scene) + (grainAt(in.position.xy) - 0.5) * 0.98 / 255.0, 1.0);
}
