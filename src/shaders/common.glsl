// Shared by every program. The constants, `Instance` and `globals` come before this, from src/gpu/prelude.ts.

const float TAU = 6.28318531;

layout(std140) uniform Draw {
  // The frame's first instance and count, the page's own first instance, and the count of both together.
  vec4 range;
  float quadsPerBatch;
  // 1 while drawing the emissive mask: only the light that things give off.
  float emitting;
} draw;

// The ground, the atlas or earlier passes' targets, as the draw names them.
uniform mediump sampler2D picture;
uniform mediump sampler2D second;
uniform mediump sampler2D third;

float saturate(float value) {
  return clamp(value, 0.0, 1.0);
}

// Whole turns are dropped first, as sines of large angles differ from one GPU to the next.
float wave(float turns) {
  return sin(TAU * fract(turns));
}

#ifdef VERTEX
// One hardware instance is a whole batch of quads: one apiece would be many times slower on a software renderer.
int quadIndex() {
  return gl_InstanceID * int(draw.quadsPerBatch) + (gl_VertexID >> 2);
}

vec2 quadCorner() {
  return vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1);
}

// The day's light and the vignette at a point on screen: a colour becomes colour * gain + bias.
struct Grade {
  vec3 gain;
  vec3 bias;
};

Grade gradeAt(vec2 clip, float hazeAmount) {
  float shade = globals.vignette.a * smoothstep(0.25, 2.0, dot(clip, clip));
  vec3 gain = globals.sun.rgb * (1.0 - hazeAmount);
  vec3 bias = globals.haze.rgb * hazeAmount;
  return Grade(gain * (1.0 - shade), mix(bias, globals.vignette.rgb, shade));
}

Grade flashed(Grade grade) {
  return Grade(grade.gain * (1.0 - globals.flash.a), mix(grade.bias, globals.flash.rgb, globals.flash.a));
}
#else
out vec4 fragment;

// From 0 to 1, evenly and without pattern (the R2 sequence), for dithering.
float grainAt(vec2 pixel) {
  return fract(dot(pixel, vec2(0.7548777, 0.5698403)));
}
#endif
