// High's bodies: as paint.glsl, but jelly has a highlight and a rim on the side of the nearest light, in its colour.
// The way to that light is the way in which the light map rises, so it costs the same however many there are.

#ifdef VERTEX
const float PROBE_UNITS = 14.0;

void preparePaint(Pose pose) {
  vec2 feet = feetOf(pose.instance);
  vec2 probe = vec2(PROBE_UNITS, 0.0);
  vec3 right = readMap(second, onMap(feet + probe.xy)).rgb;
  vec3 left = readMap(second, onMap(feet - probe.xy)).rgb;
  vec3 below = readMap(second, onMap(feet + probe.yx)).rgb;
  vec3 above = readMap(second, onMap(feet - probe.yx)).rgb;
  vec2 slope = vec2(dot(right - left, vec3(1.0)), dot(below - above, vec3(1.0)));
  vec3 colour = max(max(right, left), max(below, above));
  // It fades as the slope does, so it never jumps from side to side. Only jelly keeps a width in its stroke.
  float strength = smoothstep(0.02, 0.22, length(slope)) * step(4.0, pose.instance.stroke);
  vec2 toward = slope * pose.basis;
  gleam = vec4(colour / (peakOf(colour) + 0.05) * strength * pose.alpha, atan(toward.y, toward.x + 0.00001));
}
#else
void main() {
  vec4 texel = dressed(textureLod(picture, uv, level));
  vec3 colour = texel.rgb * gain.rgb + texel.a * bias;
  if (peakOf(gleam.rgb) > 0.0) {
    vec2 toward = vec2(cos(gleam.a), sin(gleam.a));
    // The body as a circle of radius 1.
    vec2 point = (onBody + vec2(0.0, 36.0 - PATTERN_LIFT)) / vec2(48.0, 43.0);
    float rim = smoothstep(0.9, 1.2, length(point + toward * 0.32)) * saturate(dot(point, toward) * 2.0);
    rim *= saturate(4.2 - 3.0 * length(point));
    vec2 off = point - toward * vec2(0.62, 0.5);
    off = vec2(dot(off, toward) / 0.11, dot(off, vec2(-toward.y, toward.x)) / 0.22);
    float highlight = saturate(2.0 - 1.6 * dot(off, off));
    vec3 light = max(gleam.rgb * rim * 0.75, mix(gleam.rgb, vec3(peakOf(gleam.rgb)), 0.6) * highlight);
    // The outline stays dark. Pale jelly has no room to brighten, so it takes the light's colour.
    float takes = saturate(peakOf(texel.rgb) * 3.0 - 0.9) * texel.a;
    colour = colour * (1.0 - 0.6 * peakOf(light) * takes) + light * takes;
  }
  fragment = vec4(colour, texel.a * gain.a);
}
#endif
