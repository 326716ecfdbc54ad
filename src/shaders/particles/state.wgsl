// What the compute passes and the draw share. The constants come before this, from src/gpu/particles/prelude.ts.

struct Particle {
  // On the field, and above it.
  place: vec3f,
  // Seconds left. A slot with none is free.
  life: f32,
  velocity: vec3f,
  // Its matter, above 24 bits of colour.
  look: u32,
}

// For each draw, the slots that are in sight, in the order of their numbers.
struct Lists {
  lengths: array<u32, 2>,
  slots: array<array<u32, MAX_SLOTS>, 2>,
}

// Below this it lies among the bodies' feet, and above it flies over their heads.
const LOW = 2.5;
// Higher than this it casts no shadow.
const HIGH = 70.0;

// Four unrelated numbers from 0 to 1 (the PCG hash, in four lanes).
fn chance(slot: u32, salt: u32) -> vec4f {
  var bits = vec4(slot, salt, slot ^ salt, slot + 77) * 1664525 + 1013904223;
  bits += bits.yzxy * bits.wxyz;
  bits ^= bits >> vec4(16);
  bits += bits.yzxy * bits.wxyz;
  return vec4f(bits >> vec4(8)) / 16777216.0;
}

// A slot's own size, phase, share of a full life and shade, which need no storing.
fn natureOf(slot: u32) -> vec4f {
  return chance(slot, 0xffffffff);
}

fn lifespan(slot: u32, matter: u32) -> f32 {
  return MATTERS[matter].seconds * mix(0.6, 1.0, natureOf(slot).z);
}

fn castsShadow(matter: u32) -> bool {
  return matter != MATTER_RAIN && MATTERS[matter].shine == 0.0;
}
