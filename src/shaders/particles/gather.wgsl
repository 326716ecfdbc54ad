// Third pass, a thread to a word of marks: the lists of what is in sight, and the arguments of the draws.
// Appending with an atomic counter would shuffle the order every frame, and overlapping particles would flicker.
// So each thread counts the marks before its own, from the blocks' totals and its own block's words.

@compute @workgroup_size(64) fn gather(@builtin(global_invocation_id) id: vec3u) {
  let list = id.y;
  var bits = atomicLoad(&marks[list].words[id.x]);
  let last = id.x == MAX_SLOTS / 32 - 1;
  if bits == 0 && !last { return; }

  var at = 0u;
  for (var block = 0u; block < id.x / 32; block++) { at += atomicLoad(&marks[list].blocks[block]); }
  for (var word = id.x & ~31u; word < id.x; word++) { at += countOneBits(atomicLoad(&marks[list].words[word])); }
  for (; bits != 0; bits &= bits - 1) {
    lists.slots[list][at] = id.x * 32 + firstTrailingBit(bits);
    at++;
  }
  if last {
    lists.lengths[list] = at;
    draws[list] = array(min(at, BATCH_QUADS) * 6, (at + BATCH_QUADS - 1) / BATCH_QUADS, 0, 0, 0);
  }
}
