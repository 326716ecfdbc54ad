// The ground covers every pixel, so a pixel does one texture read and little else. The biome gradient, daylight,
// cloud shadows, light shafts, weather and vignette are all smooth, and are worked out on a coarse mesh.

VARYING vec4 uv; // in the painting, and in the one that it is replacing
VARYING float renewed;
VARYING vec3 gradient;
VARYING vec3 gain;
VARYING vec3 bias;

#ifdef VERTEX
void main() {
  vec2 cells = draw.range.xy;
  float quad = float(quadIndex());
  float row = floor((quad + 0.5) / cells.x);
  vec2 clip = (vec2(quad - row * cells.x, row) + quadCorner()) / cells * 2.0 - 1.0;
  // A close view draws this again, over sharp tiles in place of the screen.
  bool tiled = draw.range.z > 0.0;
  vec4 tile;
  if (tiled) { tile = groundTileVertex(); clip = tile.xy; }
  gl_Position = vec4(clip, 0.0, 1.0);

  vec2 field = (clip - globals.view.zw) / globals.view.xy;
  // What lies beyond the forest's edge slides, the more the farther off it is.
  float far = saturate((globals.horizonY - field.y) / 90.0);
  vec2 slid = field + vec2(far * globals.parallax, 0.0);
  uv = vec4((slid - globals.ground.xy) / globals.ground.zw, (slid - globals.formerGround.xy) / globals.formerGround.zw);
  if (tiled) uv = tile.zwzw;
  vec2 beyond = max(globals.glade.xy - field, field - globals.glade.zw);
  renewed = globals.renewal.x - globals.renewal.y * (length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0));

  float down = (field.y - globals.fieldTop) / globals.fieldHeight;
  vec3 sky = mix(globals.horizon.rgb, globals.sky.rgb, far);
  vec3 land = mix(globals.farGround.rgb, globals.nearGround.rgb, saturate(down * 1.5 - 0.2));
  gradient = mix(sky, land, saturate((field.y - globals.horizonY) / 25.0));

  float seconds = globals.skySeconds;
  vec2 blown = field / 400.0 - vec2(globals.wind, 0.0);
  float billow = 0.5 + 0.3 * wave(blown.x + 0.2 * wave(blown.y * 1.3 + seconds * 0.02))
    + 0.2 * wave(blown.y * 2.1 + blown.x * 2.0);
  float slant = (field.x - field.y * 0.55) / 400.0;
  float shafts = saturate(0.6 * wave(slant * 1.7 + seconds * 0.0125) + 0.5 * wave(slant * 2.6 - seconds * 0.02));
  shafts *= globals.sun.a * saturate(1.05 - down) * saturate(down * 6.0 + 0.6);

  Grade grade = gradeAt(clip, globals.haze.a * (0.45 + billow * 0.8));
  grade.gain *= 1.03 - 0.1 * billow * billow;
  grade.bias += shafts * globals.shaft.rgb;
  grade = flashed(grade);
  gain = grade.gain;
  bias = grade.bias;
}
#else
void main() {
  // Two paintings are mixed by dithering, which needs no second read.
  float grain = grainAt(gl_FragCoord.xy);
  vec4 paint = textureLod(picture, renewed > grain ? uv.xy : uv.zw, 0.0);
  vec3 albedo = paint.rgb + gradient * (1.0 - paint.a);
  // As the light fails, earth keeps more of it than grass does, or dark foes would sink into the lanes.
  albedo *= 1.0 + globals.earthLight.rgb * saturate((albedo.r - albedo.g) * 4.0 + 0.6);
  fragment = vec4(albedo * gain + bias, 1.0);
}
#endif
