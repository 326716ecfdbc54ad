// The light that falls on a body, read once at its feet, so that its face and hat take the same.

fn feetOf(it: Instance) -> vec2f {
  return mix(vec2(it.fromX, it.fromY), vec2(it.x, it.y), globals.blend);
}

// `day` is what scenery would take with no lights. A unit keeps most of its own colour, so that it reads in the dark.
fn lightOn(it: Instance, day: Grade) -> Grade {
  let light = readMap(second, onMap(feetOf(it))).rgb;
  if has(it, FLAG_SCENERY) {
    let gain = day.gain * (1.0 + 0.7 * globals.earthLight.rgb);
    return Grade(gain + 0.7 * light * (1.1 - gain), day.bias);
  }
  let shade = mix(vec3(1.0), globals.sun.rgb * (1.0 + globals.earthLight.rgb), 0.4);
  return Grade(shade + light * (1.2 - shade), 0.05 * light);
}
