// One direction of a nine-texel Gaussian blur, in five reads that each fall between two texels.

@fragment fn fragmentMain(in: Varyings) -> @location(0) vec4f {
  let near = draw.blurStep * 1.3846;
  let far = draw.blurStep * 3.2308;
  let light = lightAt(in.uv) * 0.227
    + (lightAt(in.uv + near) + lightAt(in.uv - near)) * 0.3162
    + (lightAt(in.uv + far) + lightAt(in.uv - far)) * 0.0703;
  return vec4(light, 0.0);
}
