// The flash limit, texel by texel. Light rises at once, but having risen it must wait before it may fall, so no
// storm at any game speed can strobe. Alpha holds the share of the wait that is left; a slight rise earns a short one.

@fragment fn fragmentMain(in: Varyings) -> @location(0) vec4f {
  let fresh = readMap(picture, in.uv).rgb * globals.lamps * withinMap(in.uv);
  let last = readMap(second, in.uv);
  let waitSeconds = last.a * FLASH_GAP_SECONDS - globals.litAgoSeconds;
  let fallSeconds = clamp(-waitSeconds, 0.0, globals.litAgoSeconds);
  let light = max(fresh, mix(fresh, last.rgb, exp(-7.0 * fallSeconds)) - 0.1 * fallSeconds);
  return vec4(light, saturate(max(waitSeconds, 0.0) / FLASH_GAP_SECONDS + 16.0 * max(peakOf(light - last.rgb), 0.0)));
}
