// The ground covers every pixel, so a pixel does one texture read and little else. The biome gradient, daylight,
// cloud shadows, light shafts, weather and vignette are all smooth, and are worked out on a coarse mesh.

struct Varyings {
  @builtin(position) position: vec4f,
  @location(0) uv: vec4f, // in the painting, and in the one that it is replacing
  @location(1) gradient: vec3f,
  @location(2) gain: vec3f,
  @location(3) bias: vec3f,
  @location(4) renewed: f32,
}

@vertex fn vertexMain(vertex: Vertex) -> Varyings {
  let cells = draw.range.xy;
  let quad = f32(quadIndex(vertex));
  let row = floor((quad + 0.5) / cells.x);
  var clip = (vec2(quad - row * cells.x, row) + quadCorner(vertex)) / cells * 2.0 - 1.0;
  // A close view draws this again, over sharp tiles in place of the screen.
  let tiled = draw.range.z > 0.0;
  var tile: vec4f;
  if tiled { tile = groundTileVertex(vertex); clip = tile.xy; }

  let field = (clip - globals.view.zw) / globals.view.xy;
  // What lies beyond the forest's edge slides, the more the farther off it is.
  let far = saturate((globals.horizonY - field.y) / 90.0);
  let slid = field + vec2(far * globals.parallax, 0.0);
  var uv = vec4((slid - globals.ground.xy) / globals.ground.zw, (slid - globals.formerGround.xy) / globals.formerGround.zw);
  if tiled { uv = tile.zwzw; }
  let beyond = max(globals.glade.xy - field, field - globals.glade.zw);
  let renewed = globals.renewal.x - globals.renewal.y * (length(max(beyond, vec2(0.0))) + min(max(beyond.x, beyond.y), 0.0));

  let down = (field.y - globals.fieldTop) / globals.fieldHeight;
  let sky = mix(globals.horizon.rgb, globals.sky.rgb, far);
  let land = mix(globals.farGround.rgb, globals.nearGround.rgb, saturate(down * 1.5 - 0.2));
  let gradient = mix(sky, land, saturate((field.y - globals.horizonY) / 25.0));

  let seconds = globals.skySeconds;
  let blown = field / 400.0 - vec2(globals.wind, 0.0);
  let billow = 0.5 + 0.3 * wave(blown.x + 0.2 * wave(blown.y * 1.3 + seconds * 0.02))
    + 0.2 * wave(blown.y * 2.1 + blown.x * 2.0);
  let slant = (field.x - field.y * 0.55) / 400.0;
  var shafts = saturate(0.6 * wave(slant * 1.7 + seconds * 0.0125) + 0.5 * wave(slant * 2.6 - seconds * 0.02));
  shafts *= globals.sun.a * saturate(1.05 - down) * saturate(down * 6.0 + 0.6);

  var grade = gradeAt(clip, globals.haze.a * (0.45 + billow * 0.8));
  grade.gain *= 1.03 - 0.1 * billow * billow;
  grade.bias += shafts * globals.shaft.rgb;
  grade = flashed(grade);
  return Varyings(vec4(clip, 0.0, 1.0), uv, gradient, grade.gain, grade.bias, renewed);
}

@fragment fn fragmentMain(in: Varyings) -> @location(0) vec4f {
  // Two paintings are mixed by dithering, which needs no second read.
  let grain = grainAt(in.position.xy);
  let paint = textureSampleLevel(picture, filtering, select(in.uv.zw, in.uv.xy, in.renewed > grain), 0.0);
  var albedo = paint.rgb + in.gradient * (1.0 - paint.a);
  // As the light fails, earth keeps more of it than grass does, or dark foes would sink into the lanes.
  albedo *= 1.0 + globals.earthLight.rgb * saturate((albedo.r - albedo.g) * 4.0 + 0.6);
  return vec4(albedo * in.gain + in.bias, 1.0);
}
