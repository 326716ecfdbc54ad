// Water and lava, moving over their own still painting. assets/ground/flow.ts says what the picture's channels hold.
// A pattern is carried along the current for a short way and begun again; two copies take turns to hide the restart.

VARYING vec2 uv;
VARYING vec4 carried; // where each copy has come from
VARYING vec3 shine;

const float CARRY_UNITS = 56.0;

#ifdef VERTEX
void main() {
  Cell cell = cellOfQuad(0.0);
  uv = cell.corner;
  vec2 field = globals.flow.xy + uv * globals.flow.zw;
  bool wet = length(textureLod(picture, cell.middle, 0.0).rg - 0.502) > 0.02;
  gl_Position = projectCell(field, wet);
  if (!wet) return;
  vec2 current = (textureLod(picture, uv, 0.0).rg * 2.0 - 1.0) * CARRY_UNITS;
  vec2 turns = fract(globals.ambientSeconds * 0.25 + vec2(0.0, 0.5)) - 0.5;
  carried = vec4(field - current * turns.x, field - current * turns.y) / vec4(74.0, 27.0, 74.0, 27.0);
  carried.zw += 0.37;
  // A crest mirrors the sky, and any light nearby.
  Grade grade = gradeAt(field * globals.view.xy + globals.view.zw, globals.haze.a);
  shine = (0.15 + 0.85 * grade.gain) + 1.2 * readMap(second, onMap(field)).rgb;
}
#else
// Very nearly a cosine, for much less.
vec2 swell(vec2 turns) {
  vec2 ramp = abs(fract(turns) * 2.0 - 1.0);
  return ramp * ramp * (6.0 - 4.0 * ramp) - 1.0;
}

// From -1 to 1. Each axis is bent by the other, at rates that never fall into step.
float ripples(vec2 at) {
  vec2 waves = swell(at + swell(at.yx * vec2(0.43, 0.71)) * vec2(0.31, 0.37));
  return waves.x * waves.y;
}

void main() {
  float level = textureLod(picture, uv, 0.0).b * 2.0 - 1.004;
  float depth = abs(level);
  float turn = abs(fract(globals.ambientSeconds * 0.25) * 2.0 - 1.0);
  float height = mix(ripples(carried.xy), ripples(carried.zw), turn) * (1.0 + 1.6 * turn * (1.0 - turn));
  float sharp = 5.0 + 5.0 * globals.pixelsPerUnit;

  // Thin lines along the crests, shade in the troughs, and foam that laps towards the bank.
  float crest = saturate((0.1 - abs(height - 0.62)) * sharp) * saturate(depth * 3.0 - 0.5);
  float lapping = swell(vec2(depth * 2.2 + globals.ambientSeconds * 0.3 + height * 0.12)).x;
  float foam = saturate((lapping - 0.7) * sharp * 0.5) * saturate(1.2 - depth * 2.4);
  float white = 0.3 * crest + 0.4 * foam + 0.09 * saturate(height);
  vec4 water = vec4(shine * white, white + 0.13 * saturate(-height));

  // Rafts of crust, parted by veins that give their own light.
  float crust = saturate((abs(height) - 0.42) * sharp * 0.6) * saturate(depth * 3.0 - 0.4);
  vec3 molten = mix(vec3(1.0, 0.9, 0.42), vec3(0.98, 0.3, 0.05), saturate(abs(height) * 2.6 + 0.7 - depth));
  vec4 lava = vec4(mix(molten, vec3(0.4, 0.08, 0.08), crust), 1.0) * 0.85;

  vec2 inside = min(uv, 1.0 - uv) * globals.flow.zw;
  float shown = saturate(depth * 14.0 - 0.2) * saturate(min(inside.x, inside.y) / 30.0) * (1.0 - globals.flash.a);
  fragment = (level > 0.0 ? water : lava) * shown;
}
#endif
