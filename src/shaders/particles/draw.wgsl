// Particles have no sprite: every kind is one formula. The lying list also holds those that fly low, as shadows.

override LIST: u32;

@group(2) @binding(0) var<storage> particles: array<Particle>;
@group(2) @binding(1) var<storage> lists: Lists;

struct Varyings {
  @builtin(position) position: vec4f,
  @location(0) point: vec2f,
  @location(1) @interpolate(flat) colour: vec4f, // premultiplied
  @location(2) @interpolate(flat) form: vec4f, // pointed, crease, gloss, shine
  @location(3) @interpolate(flat) edge: vec4f, // pixels in the smaller radius, is a ring, the way to the sun
}

@vertex fn vertexMain(vertex: Vertex) -> Varyings {
  let nth = vertex.batch * BATCH_QUADS + (vertex.index >> 2);
  let slot = lists.slots[LIST][nth];
  let it = particles[slot];
  let kind = it.look >> 24;
  let matter = MATTERS[kind];
  let nature = natureOf(slot);
  let span = lifespan(slot, kind);
  let lying = it.place.z < LOW;
  let shadow = LIST == LIST_LYING && !lying;
  let ripple = kind == MATTER_RIPPLE;

  // The weather fades in, and all things shrink away. A ripple spreads and fades instead.
  let ending = saturate(it.life / min(0.5 * span, 1.0));
  var opacity = matter.opacity * select(1.0, saturate((span - it.life) / min(0.1 * span, 0.8)), slot < MAX_WEATHER_SLOTS);
  var radii = vec2(matter.length, matter.width) * (0.55 + 0.9 * nature.x * nature.x);
  radii *= select(sqrt(ending), (1.2 - it.life / span) * it.velocity.x, ripple);
  opacity *= select(1.0, it.life / span, ripple);

  // It turns as it travels, so its angle needs no storing and holds still when it does.
  let travel = vec2(it.velocity.x, it.velocity.y - it.velocity.z);
  let turn = nature.y * TAU + dot(it.place, vec3(0.07, 0.05, 0.11)) * (nature.w * 4.0 - 2.0);
  let face = cos(nature.w * TAU + it.place.z * 0.24);
  var along = vec2(1.0, 0.0);
  if matter.streak > 0.0 && !lying && !shadow {
    along = normalize(travel + vec2(0.001, 0.0));
    radii.x += length(travel) * matter.streak * 0.7;
  } else if matter.streak == 0.0 && !ripple {
    along = vec2(cos(turn), sin(turn));
    radii.y *= select(0.2 + 0.8 * abs(face), 1.0, lying || matter.shine > 0.0);
  }
  // Smaller than a pixel it would twinkle, so it is drawn a pixel wide and that much fainter.
  let pixels = max(radii * globals.pixelsPerUnit, vec2(0.75));
  let fill = radii * globals.pixelsPerUnit / pixels;
  opacity *= sqrt(fill.x * fill.y) * f32(nth < lists.lengths[LIST]);

  let point = (quadCorner(vertex) * 2.0 - 1.0) * (1.0 + 0.5 / pixels);
  let axes = mat2x2(along, vec2(-along.y, along.x));
  let slant = vec2(1.0, select(1.0, 0.7, (lying || shadow) && !ripple));
  let field = it.place.xy - vec2(0.0, select(it.place.z, 0.0, shadow)) + axes * (point * pixels) / globals.pixelsPerUnit * slant;
  let clip = field * globals.view.xy + globals.view.zw;

  var tint = unpack4x8unorm(it.look).bgr * (0.86 + 0.24 * nature.w);
  // An ember cools to red.
  if kind == MATTER_EMBER { tint *= vec3(1.0, vec2(0.35 + 0.65 * it.life / span)); }
  let day = gradeAt(clip, globals.haze.a * 0.7);
  let light = readMap(second, onMap(it.place.xy)).rgb;
  let lit = mix(day.gain * (1.0 + globals.earthLight.rgb), vec3(1.35), saturate(light));
  let grade = flashed(Grade(mix(lit, vec3(1.0), matter.shine), day.bias * (1.0 - matter.shine)));
  var colour = vec4(tint * grade.gain + grade.bias, 1.0);
  var form = vec4(matter.pointed, matter.crease * sign(face), matter.gloss, matter.shine);
  if shadow {
    colour = vec4(0.02, 0.04, 0.08, 1.0) * 0.26 * (1.0 - it.place.z / HIGH) * (1.0 - globals.flash.a);
    form = vec4(form.x, 0.0, 0.0, 0.0);
  }
  let edge = vec4(min(pixels.x, pixels.y), f32(ripple), vec2(-0.3, -0.36) * axes);
  return Varyings(vec4(select(vec2(2.0), clip, opacity > 0.004), 0.0, 1.0), point, colour * opacity, form, edge);
}

@fragment fn fragmentMain(in: Varyings) -> @location(0) vec4f {
  let reach = mix(length(in.point), abs(in.point.x) + abs(in.point.y), in.form.x);
  let inside = (1.0 - reach) * in.edge.x;
  let solid = saturate(inside + 0.5) * (1.0 - in.edge.y * saturate(inside - 0.35 * in.edge.x));
  let halo = saturate(1.0 - reach);
  let glint = in.form.z * saturate((0.3 - distance(in.point, in.edge.zw)) * in.edge.x + 0.3);
  let white = max(glint, in.form.w * saturate(halo * 2.5 - 1.2));
  let shade = 1.0 - in.form.y * clamp(in.point.y * in.edge.x, -0.5, 0.5) - 0.3 * in.form.z * reach * reach;
  // What shines still covers most of what is behind it, so a crowd of embers levels off and never burns to white.
  let colour = vec4(mix(in.colour.rgb * shade, vec3(1.0, 0.97, 0.85) * in.colour.a, white), in.colour.a * (1.0 - 0.25 * in.form.w));
  return colour * mix(solid, saturate(halo * 1.7), in.form.w);
}
