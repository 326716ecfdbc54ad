// Stands in for lit.wgsl where no light map is read: scenery takes the day's light, and all else keeps its colours.

fn lightOn(it: Instance, day: Grade) -> Grade {
  if has(it, FLAG_SCENERY) { return day; }
  return Grade(vec3(1.0), vec3(0.0));
}
