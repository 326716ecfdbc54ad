// Second pass, a thread to a slot: birth, flight, and marking what is to be drawn.

const SUBSTEP_SECONDS = 1.0 / 50.0;
const MOST_SUBSTEPS = 48.0;

fn born(slot: u32, matter: u32, colour: u32, place: vec3f, velocity: vec3f) -> Particle {
  return Particle(place, lifespan(slot, matter), velocity, (matter << 24) | (colour & 0xffffff));
}

// The spray whose slots include the nth of this step. Their ends are in order, so it is found by halving.
fn sprayOf(nth: u32) -> u32 {
  var bounds = vec2(0, u32(order.counts.z) - 1);
  while bounds.x < bounds.y {
    let middle = (bounds.x + bounds.y) / 2;
    if f32(nth) < order.sprays[2 * middle + 1].y { bounds.y = middle; } else { bounds.x = middle + 1; }
  }
  return bounds.x;
}

fn sprayed(slot: u32, source: vec4f, matter: u32) -> Particle {
  let luck = chance(slot, u32(order.time.w));
  // Liquid leaves in jets, so headings gather round a few that the spray's place decides.
  let turn = luck.x * 6.2831853;
  let jet = sin(turn * 7.0 + source.x + source.y);
  let heading = turn + select(0.0, 0.13 * jet, matter == MATTER_DROP);
  let outwards = vec2(cos(heading), sin(heading) * 0.8) * source.z * sqrt(luck.y);
  let upwards = MATTERS[matter].upwards * (0.25 + 0.75 * luck.z) * sqrt(source.z / 50.0);
  let place = vec3(source.xy + outwards * 0.12, 3.0 + 9.0 * luck.w);
  return born(slot, matter, u32(source.w), place, vec3(outwards * MATTERS[matter].outwards, upwards));
}

// On a cleared field the leaves are lying there already.
fn fallen(slot: u32, fall: vec4f, settled: bool) -> Particle {
  let luck = chance(slot, u32(order.time.w));
  let matter = u32(fall.x);
  let colour = pack4x8unorm(mix(unpack4x8unorm(u32(fall.z)), unpack4x8unorm(u32(fall.w)), luck.w));
  let height = MATTERS[matter].ceiling * (0.4 + 0.6 * luck.z);
  // It starts upwind, so as to cross the area on its way.
  let field = order.area.xy + order.area.zw * luck.xy - order.air.xy * 0.5;
  let velocity = vec3(order.air.xy, -MATTERS[matter].gravity / MATTERS[matter].drag);
  var it = born(slot, matter, colour, vec3(field, height), velocity);
  if settled && matter == MATTER_LEAF && luck.z > 0.15 {
    it = Particle(vec3(field, 0.0), it.life * luck.z * 0.95, vec3(0.0), it.look);
  }
  return it;
}

// The curl of a few travelling waves. Having no sources or sinks, it swirls particles without bunching them.
fn eddyAt(field: vec2f) -> vec2f {
  let beat = 6.2831853 * fract(order.time.z * vec3(0.11, -0.17, 0.29));
  let waves = mat3x2(vec2(0.8, 0.6), vec2(-0.5, 0.87), vec2(0.26, -0.97));
  let swell = cos(field * waves * vec3(0.021, 0.047, 0.093) + beat) * vec3(0.7, 0.55, 0.4);
  let slope = waves * swell;
  return vec2(slope.y, -slope.x);
}

// Its velocity once the winds have had it for `seconds`, which end `ago` before the end of this step.
fn blown(it: Particle, nature: vec4f, seconds: f32, ago: f32) -> vec3f {
  var velocity = it.velocity;
  for (var index = 0u; index < u32(order.counts.w); index++) {
    let wind = order.winds[index];
    let age = wind.w - ago;
    let reach = abs(wind.z) * 1.7;
    let offset = it.place.xy - wind.xy;
    let away = length(offset) + 0.01;
    if age <= 0.0 || away > reach { continue; }
    let outwards = offset / away;
    let strength = 1.0 - away * away / (reach * reach);
    if wind.z > 0.0 {
      // A blast is a front, which strikes each particle once as it passes.
      let passed = age - SECONDS_OF_BLAST * away / reach;
      let kick = (90.0 + 2.2 * wind.z) * strength * (0.6 + 0.6 * nature.x);
      if passed > 0.0 && passed <= seconds { velocity += vec3(outwards, 0.45 + 0.5 * nature.y) * kick; }
    } else if age < SECONDS_OF_VORTEX {
      // A vortex is a funnel. Each particle is drawn to its own height on the wall, and flung off at the end.
      let height = reach * 0.55 * nature.y * nature.y * (1.0 - smoothstep(0.2, 0.8, away / reach));
      let wall = (6.0 + 0.42 * it.place.z) * (0.7 + 0.6 * nature.x);
      let round = vec2(-outwards.y, outwards.x) * min(away * 7.0, 230.0);
      let wanted = vec3(round + outwards * clamp((wall - away) * 9.0, -210.0, 120.0), (height + 8.0 - it.place.z) * 4.0);
      velocity = mix(velocity, wanted, 1.0 - exp(-16.0 * strength * seconds));
    }
  }
  return velocity;
}

fn floorAt(field: vec2f) -> u32 {
  let cell = cellAt(field);
  return select(FLOOR_NOTHING, floors[max(cell, 0)], cell >= 0);
}

fn landed(slot: u32, falling: Particle, seconds: f32) -> Particle {
  var it = falling;
  let matter = it.look >> 24;
  let under = floorAt(it.place.xy);
  if under == FLOOR_NOTHING {
    it.life = min(it.life, select(0.4, 0.0, matter == MATTER_RAIN));
    return it;
  }
  it.place.z = 0.0;
  if under == FLOOR_LAVA { return born(slot, MATTER_EMBER, 0xff7020, it.place, vec3(0.0, 0.0, 20.0)); }
  if under == FLOOR_WATER && matter == MATTER_LEAF {
    it.velocity = vec3(mix(it.velocity.xy, eddyAt(it.place.xy) * 6.0, min(1.0, 3.0 * seconds)), 0.0);
  } else if under == FLOOR_WATER || matter == MATTER_RAIN {
    it = born(slot, MATTER_RIPPLE, 0xe0f4ff, it.place, vec3(0.0));
    // On land a raindrop's ring is over before it has spread.
    it.velocity.x = select(0.4, 1.0, under == FLOOR_WATER);
  } else {
    let rebound = -it.velocity.z * MATTERS[matter].bounce;
    let bounces = rebound > 18.0;
    it.velocity = vec3(it.velocity.xy * select(exp(-14.0 * seconds), 0.7, bounces), select(0.0, rebound, bounces));
  }
  return it;
}

fn flown(slot: u32, before: Particle, seconds: f32, gameShare: f32, ago: f32) -> Particle {
  var it = before;
  it.life -= seconds;
  if it.look >> 24 == MATTER_RIPPLE { return it; }
  let matter = MATTERS[it.look >> 24];
  let nature = natureOf(slot);
  it.velocity = blown(it, nature, seconds * gameShare, ago * gameShare);

  let cell = cellAt(it.place.xy);
  if it.place.z < LOW && cell >= 0 && gameShare > 0.0 {
    let wake = unpack2x16float(atomicLoad(&wakes[cell]));
    let aside = vec2(-wake.y, wake.x) * (nature.x - 0.5) * 2.5;
    if any(wake != vec2(0.0)) { it.velocity = vec3(wake + aside, 40.0 + 55.0 * nature.y); }
  }
  // The air is still at the very ground, so that what has landed can rest.
  let air = (order.air.xy + eddyAt(it.place.xy + it.place.z) * matter.eddy) * saturate(it.place.z / 6.0);
  it.velocity = mix(it.velocity, vec3(air, 0.0), 1.0 - exp(-matter.drag * (0.75 + 0.5 * nature.x) * seconds));
  it.velocity.z -= matter.gravity * seconds;

  let ahead = it.place + it.velocity * seconds;
  if ahead.z < 24.0 && floorAt(ahead.xy) == FLOOR_WALL && floorAt(it.place.xy) != FLOOR_WALL {
    it.velocity *= vec3(-0.5, -0.5, 1.0);
  } else {
    it.place = ahead;
  }
  if it.place.z < 0.0 { return landed(slot, it, seconds); }
  return it;
}

fn mark(list: u32, slot: u32, field: vec2f) {
  if any(abs(field * order.view.xy + order.view.zw) > 1.0 + abs(order.view.xy) * 16.0) { return; }
  atomicOr(&marks[list].words[slot / 32], 1u << (slot % 32));
  atomicAdd(&marks[list].blocks[slot / 1024], 1);
}

@compute @workgroup_size(64) fn advance(@builtin(global_invocation_id) id: vec3u) {
  let slot = id.x;
  let cleared = order.air.w > 0.0;
  var it = particles[slot];
  if cleared { it.life = 0.0; }
  // Sprays keep game time. The weather goes on through a pause, but the game's winds do not.
  var seconds = order.time.x;
  var gameShare = 1.0;

  if slot < MAX_WEATHER_SLOTS {
    seconds = max(order.time.x, order.time.y);
    gameShare = order.time.x / max(seconds, 0.0001);
    let fall = order.weather[u32(f32(slot) >= order.weather[0].y)];
    // A free slot waits a random while, or a shower would fall in sheets.
    let due = chance(slot, u32(order.time.w) + 0x100000).x < seconds * 4.0;
    if it.life <= 0.0 && f32(slot) < fall.y && (due || (cleared && u32(fall.x) == MATTER_LEAF)) {
      it = fallen(slot, fall, cleared);
    }
  } else {
    let ring = MAX_SLOTS - MAX_WEATHER_SLOTS;
    let nth = (slot - MAX_WEATHER_SLOTS + ring - u32(order.counts.x)) % ring;
    if f32(nth) < order.counts.y {
      let row = 2 * sprayOf(nth);
      it = sprayed(slot, order.sprays[row], u32(order.sprays[row + 1].x));
      seconds = order.sprays[row + 1].z;
    }
  }

  let substeps = select(0.0, min(ceil(seconds / SUBSTEP_SECONDS), MOST_SUBSTEPS), it.life > 0.0);
  for (var left = substeps; left > 0.0 && it.life > 0.0; left -= 1.0) {
    it = flown(slot, it, seconds / substeps, gameShare, (left - 1.0) * seconds / substeps);
  }
  particles[slot] = it;
  if it.life <= 0.0 { return; }
  if it.place.z >= LOW { mark(LIST_FLYING, slot, vec2(it.place.x, it.place.y - it.place.z)); }
  if it.place.z < select(LOW, HIGH, castsShadow(it.look >> 24)) { mark(LIST_LYING, slot, it.place.xy); }
}
