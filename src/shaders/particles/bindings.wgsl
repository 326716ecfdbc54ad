@group(0) @binding(1) var<uniform> order: Step;
@group(0) @binding(2) var<storage> instances: array<vec4u>;
@group(0) @binding(3) var<storage> floors: array<u32>;
@group(0) @binding(4) var<storage, read_write> particles: array<Particle>;
// By cell: the velocity of a body that is passing through it, as two halves.
@group(0) @binding(5) var<storage, read_write> wakes: array<atomic<u32>>;
@group(0) @binding(6) var<storage, read_write> marks: array<Marks, 2>;
@group(0) @binding(7) var<storage, read_write> lists: Lists;
// The arguments of the two indirect draws.
@group(0) @binding(8) var<storage, read_write> draws: array<array<u32, 5>, 2>;

// A bit for each slot that a list is to hold, and how many are set in each block of 32 words.
struct Marks {
  words: array<atomic<u32>, MAX_SLOTS / 32>,
  blocks: array<atomic<u32>, MAX_SLOTS / 1024>,
}

// Or -1, off the grid.
fn cellAt(field: vec2f) -> i32 {
  let cell = floor((field - order.grid.xy) / order.air.z);
  return select(-1, i32(cell.y * order.grid.z + cell.x), all(cell >= vec2(0.0)) && all(cell < order.grid.zw));
}
