// Water and lava, moving over their own still painting. assets/ground/flow.ts says what the picture's channels hold.
// A pattern is carried along the current for a short way and begun again; two copies take turns to hide the restart.

struct Varyings {
  @builtin(position) position: vec4f,
  @location(0) uv: vec2f,
  @location(1) carried: vec4f, // where each copy has come from
  @location(2) shine: vec3f,
}

const CARRY_UNITS = 56.0;

@vertex fn vertexMain(vertex: Vertex) -> Varyings {
  let cell = cellOfQuad(vertex, 0.0);
  let field = globals.flow.xy + cell.corner * globals.flow.zw;
  let wet = length(readMap(picture, cell.middle).rg - 0.502) > 0.02;
  let position = projectCell(vertex, field, wet);
  if !wet { return Varyings(position, vec2f(), vec4f(), vec3f()); }
  let current = (readMap(picture, cell.corner).rg * 2.0 - 1.0) * CARRY_UNITS;
  let turns = fract(globals.ambientSeconds * 0.25 + vec2(0.0, 0.5)) - 0.5;
  let carried = vec4(field - current * turns.x, field - current * turns.y) / vec4(74.0, 27.0, 74.0, 27.0);
  // A crest mirrors the sky, and any light nearby.
  let grade = gradeAt(field * globals.view.xy + globals.view.zw, globals.haze.a);
  let shine = (0.15 + 0.85 * grade.gain) + 1.2 * readMap(second, onMap(field)).rgb;
  return Varyings(position, cell.corner, carried + vec4(0.0, 0.0, 0.37, 0.37), shine);
}

// Very nearly a cosine, for much less.
fn swell(turns: vec2f) -> vec2f {
  let ramp = abs(fract(turns) * 2.0 - 1.0);
  return ramp * ramp * (6.0 - 4.0 * ramp) - 1.0;
}

// From -1 to 1. Each axis is bent by the other, at rates that never fall into step.
fn ripples(at: vec2f) -> f32 {
  let waves = swell(at + swell(at.yx * vec2(0.43, 0.71)) * vec2(0.31, 0.37));
  return waves.x * waves.y;
}

@fragment fn fragmentMain(in: Varyings) -> @location(0) vec4f {
  let level = readMap(picture, in.uv).b * 2.0 - 1.004;
  let depth = abs(level);
  let turn = abs(fract(globals.ambientSeconds * 0.25) * 2.0 - 1.0);
  let height = mix(ripples(in.carried.xy), ripples(in.carried.zw), turn) * (1.0 + 1.6 * turn * (1.0 - turn));
  let sharp = 5.0 + 5.0 * globals.pixelsPerUnit;

  // Thin lines along the crests, shade in the troughs, and foam that laps towards the bank.
  let crest = saturate((0.1 - abs(height - 0.62)) * sharp) * saturate(depth * 3.0 - 0.5);
  let lapping = swell(vec2(depth * 2.2 + globals.ambientSeconds * 0.3 + height * 0.12)).x;
  let foam = saturate((lapping - 0.7) * sharp * 0.5) * saturate(1.2 - depth * 2.4);
  let white = 0.3 * crest + 0.4 * foam + 0.09 * saturate(height);
  let water = vec4(in.shine * white, white + 0.13 * saturate(-height));

  // Rafts of crust, parted by veins that give their own light.
  let crust = saturate((abs(height) - 0.42) * sharp * 0.6) * saturate(depth * 3.0 - 0.4);
  let molten = mix(vec3(1.0, 0.9, 0.42), vec3(0.98, 0.3, 0.05), saturate(abs(height) * 2.6 + 0.7 - depth));
  let lava = vec4(mix(molten, vec3(0.4, 0.08, 0.08), crust), 1.0) * 0.85;

  let inside = min(in.uv, 1.0 - in.uv) * globals.flow.zw;
  let shown = saturate(depth * 14.0 - 0.2) * saturate(min(inside.x, inside.y) / 30.0) * (1.0 - globals.flash.a);
  return select(lava, water, level > 0.0) * shown;
}
