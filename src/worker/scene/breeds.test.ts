import { expect, test } from 'vitest';
import { purebred } from '../../content/genomes.ts';
import { JELLY_IDS } from '../../content/jelly.ts';
import { SLIME } from '../../content/slimes.ts';
import { RUNS } from '../../protocol/frame/index.ts';
import { wearBreeds } from '../sim/effects/herd.ts';
import { clearTable } from '../sim/state/table.ts';
import { named, openStudio, place } from './testing/studio.ts';

/** Ranchers in a row, from their banner outwards. */
function squadOf(count, genome, gap = 20) {
  const studio = openStudio();
  const { world } = studio;
  clearTable(world.slimes);
  world.run.banners[0] = { x: 200, y: 250 };
  for (let at = 0; at < count; at++) place(world.slimes, { kind: SLIME.rancher, x: 200 + at * gap, y: 250, health: 1 });
  const rebreed = (next) => {
    world.run.herd.leaders[0].chosen = { genome: next, coat: null };
    wearBreeds(world);
    studio.observe();
  };
  if (genome) rebreed(genome);
  world.tick += 100;
  const jellies = () =>
    named(studio.draw(), 'mask.rancher')
      .sort((a, b) => a.x - b.x)
      .map(({ value }) => JELLY_IDS[Math.round(value * 255) >> 2]);
  return { ...studio, rebreed, jellies };
}

const jellyRuns = (frame) => RUNS.filter((_, run) => frame.holdsJelly(run)).map(({ layer }) => layer);

test('a plain army has no masks, and so is drawn by the plain shader', () => {
  const { jellies, frame } = squadOf(3);
  expect([jellies(), jellyRuns(frame)]).toEqual([[], []]);
});

test('a hybrid has a mask for each strain, under its face, and only the bodies need the dearer shader', () => {
  const { draw, jellies, frame } = squadOf(1, ['ember1', 'gale1']);
  expect(jellies()).toEqual(['ember', 'gale']);
  expect(jellyRuns(frame)).toEqual([2]);
  const names = draw()
    .map(({ name }) => name)
    .filter((name) => name.includes('rancher'));
  expect(names).toEqual(['rancher', 'mask.rancher', 'mask.rancher', expect.stringMatching(/^rancher\./)]);
});

test('a few slimes all show their sign, a crowd one in four, and the banner always', () => {
  const signs = (count) => named(squadOf(count, purebred('volt'), 5).draw(), 'sign.volt').length;
  expect([signs(6), signs(40)]).toEqual([6 + 1, 10 + 1]);
});

test('only a rare coat glints', () => {
  const { world, draw } = squadOf(2, purebred('volt'));
  expect(named(draw(), 'glints')).toHaveLength(0);
  world.run.herd.leaders[0].chosen = { genome: purebred('volt'), coat: 'gilt' };
  wearBreeds(world);
  expect(named(draw(), 'glints')).toHaveLength(2);
});

test('Moon slimes light the ground, as purebreds or hybrids, and Stone slimes do not', () => {
  const lights = (genome) =>
    named(squadOf(3, genome).draw(), 'light').length - named(squadOf(3).draw(), 'light').length;
  expect([purebred('moon'), ['stone1', 'moon1'], purebred('stone')].map(lights)).toEqual([3, 3, 0]);
});

test('a body and its masks catch the light, and its face does not', () => {
  const parts = squadOf(1, purebred('rime'))
    .draw()
    .filter(({ name }) => name.includes('rancher'));
  expect(parts.map(({ stroke }) => stroke > 4)).toEqual([true, true, false]);
});

test('a new breed sweeps outwards from the banner', () => {
  const { world, rebreed, jellies } = squadOf(2, purebred('ember'), 100);
  jellies();
  world.tick++;
  rebreed(purebred('rime'));
  expect(jellies()).toEqual(['rime', 'ember']);
  world.tick += 30;
  expect(jellies()).toEqual(['rime', 'rime']);
});

test('a breed that is chosen while the game is paused shows at once', () => {
  const { rebreed, jellies } = squadOf(2, purebred('ember'), 100);
  jellies();
  rebreed(purebred('rime'));
  expect(jellies()).toEqual(['rime', 'rime']);
});

test('a tint dyes plain jelly, and stands behind a breed as a halo', () => {
  const sizes = (genome) => {
    const { world, draw } = squadOf(1, genome);
    world.profile.outfits.rancher = { hat: null, tint: 'mint' };
    const [body, tint] = named(draw(), 'rancher');
    return tint.sizeX / body.sizeX;
  };
  expect(sizes()).toBeLessThan(1);
  expect(sizes(['moon1', 'plain'])).toBeLessThan(1);
  expect(sizes(purebred('moon'))).toBeGreaterThan(1);
});
