// Stands in for lit.glsl where no light map is read: scenery takes the day's light, and all else keeps its colours.
#ifdef VERTEX
Grade lightOn(Instance it, Grade day) {
  if (has(it, FLAG_SCENERY)) return day;
  return Grade(vec3(1.0), vec3(0.0));
}
#endif
