// High's bodies: as paint.wgsl, but jelly has a highlight and a rim on the side of the nearest light, in its colour.
// The way to that light is the way in which the light map rises, so it costs the same however many there are.

const PROBE_UNITS = 14.0;

fn preparePaint(out: ptr<function, Varyings>, pose: Pose, corner: vec2f) {
  let feet = feetOf(pose.instance);
  let probe = vec2(PROBE_UNITS, 0.0);
  let right = readMap(second, onMap(feet + probe.xy)).rgb;
  let left = readMap(second, onMap(feet - probe.xy)).rgb;
  let below = readMap(second, onMap(feet + probe.yx)).rgb;
  let above = readMap(second, onMap(feet - probe.yx)).rgb;
  let slope = vec2(dot(right - left, vec3(1.0)), dot(below - above, vec3(1.0)));
  let colour = max(max(right, left), max(below, above));
  // It fades as the slope does, so it never jumps from side to side. Only jelly keeps a width in its stroke.
  let strength = smoothstep(0.02, 0.22, length(slope)) * step(4.0, pose.instance.stroke);
  let toward = slope * pose.basis;
  (*out).gleam = vec4(colour / (peakOf(colour) + 0.05) * strength * pose.alpha, atan2(toward.y, toward.x + 0.00001));
}

@fragment fn fragmentMain(in: Varyings) -> @location(0) vec4f {
  let texel = dressed(in, textureSampleLevel(picture, filtering, in.uv, in.level));
  let gleam = in.gleam;
  var colour = texel.rgb * in.gain.rgb + texel.a * in.bias;
  if peakOf(gleam.rgb) > 0.0 {
    let toward = vec2(cos(gleam.a), sin(gleam.a));
    // The body as a circle of radius 1.
    let point = (in.onBody + vec2(0.0, 36.0 - PATTERN_LIFT)) / vec2(48.0, 43.0);
    var rim = smoothstep(0.9, 1.2, length(point + toward * 0.32)) * saturate(dot(point, toward) * 2.0);
    rim *= saturate(4.2 - 3.0 * length(point));
    var off = point - toward * vec2(0.62, 0.5);
    off = vec2(dot(off, toward) / 0.11, dot(off, vec2(-toward.y, toward.x)) / 0.22);
    let highlight = saturate(2.0 - 1.6 * dot(off, off));
    let light = max(gleam.rgb * rim * 0.75, mix(gleam.rgb, vec3(peakOf(gleam.rgb)), 0.6) * highlight);
    // The outline stays dark. Pale jelly has no room to brighten, so it takes the light's colour.
    let takes = saturate(peakOf(texel.rgb) * 3.0 - 0.9) * texel.a;
    colour = colour * (1.0 - 0.6 * peakOf(light) * takes) + light * takes;
  }
  return vec4(colour, texel.a * in.gain.a);
}
