// Lays the blurred light over the picture. It is blended as a screen, so bright grass gains little and never clips.

@fragment fn fragmentMain(in: Varyings) -> @location(0) vec4f {
  return vec4(lightAt(in.uv) * globals.bloom, 0.0);
}
