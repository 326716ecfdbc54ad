// The flash limit, texel by texel. Light rises at once, but having risen it must wait before it may fall, so no
// storm at any game speed can strobe. Alpha holds the share of the wait that is left; a slight rise earns a short one.

#ifndef VERTEX
void main() {
  vec3 fresh = readMap(picture, uv).rgb * globals.lamps * withinMap(uv);
  vec4 last = readMap(second, uv);
  float waitSeconds = last.a * FLASH_GAP_SECONDS - globals.litAgoSeconds;
  float fallSeconds = clamp(-waitSeconds, 0.0, globals.litAgoSeconds);
  vec3 light = max(fresh, mix(fresh, last.rgb, exp(-7.0 * fallSeconds)) - 0.1 * fallSeconds);
  fragment = vec4(light, saturate(max(waitSeconds, 0.0) / FLASH_GAP_SECONDS + 16.0 * max(peakOf(light - last.rgb), 0.0)));
}
#endif
