// First pass, a thread to a body: whatever walks leaves a wake in its cell, which kicks up what lies there.
// It reads the frame's own instances, so an army stirs the leaves at no cost to the page or the worker.

@compute @workgroup_size(64) fn stir(@builtin(global_invocation_id) id: vec3u) {
  if f32(id.x) >= order.bodies.y { return; }
  let at = 3 * (u32(order.bodies.x) + id.x);
  let body = unpackInstance(instances[at], instances[at + 1], instances[at + 2]);
  let velocity = vec2(body.x - body.fromX, body.y - body.fromY) * order.bodies.z;
  let cell = cellAt(vec2(body.x, body.y));
  let speed = length(velocity);
  if cell >= 0 && speed > 8.0 { atomicMax(&wakes[cell], pack2x16float(velocity * min(1.0, 120.0 / speed))); }
}
