@fragment fn fragmentMain(in: Varyings) -> @location(0) vec4f {
  return readMap(picture, in.uv);
}
