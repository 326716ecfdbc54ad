// The light that falls on a body, read once at its feet, so that its face and hat take the same.
#ifdef VERTEX
vec2 feetOf(Instance it) {
  return mix(vec2(it.fromX, it.fromY), vec2(it.x, it.y), globals.blend);
}

// `day` is what scenery would take with no lights. A unit keeps most of its own colour, so that it reads in the dark.
Grade lightOn(Instance it, Grade day) {
  vec3 light = readMap(second, onMap(feetOf(it))).rgb;
  if (has(it, FLAG_SCENERY)) {
    vec3 gain = day.gain * (1.0 + 0.7 * globals.earthLight.rgb);
    return Grade(gain + 0.7 * light * (1.1 - gain), day.bias);
  }
  vec3 shade = mix(vec3(1.0), globals.sun.rgb * (1.0 + globals.earthLight.rgb), 0.4);
  return Grade(shade + light * (1.2 - shade), 0.05 * light);
}
#endif
