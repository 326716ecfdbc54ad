// A page with the real stage and no game, so that a test can publish exactly the frames it wants.

import { SPRITE } from '../../../src/content/sprites/index.ts';
import { createStage } from '../../../src/main/stage/index.ts';
import { paintPortrait } from '../../../src/main/ui/herd/portrait-painter.ts';
import {
  ACT,
  addSplash,
  BEND,
  capacityFor,
  createFramePublisher,
  FLAG,
  LAYER,
  LOG,
  MOTION,
  openFrameChannel,
  SHAPE,
  SPLASH,
} from '../../../src/protocol/frame/index.ts';
import { drawHerd, drawSitter, drawStillHerd } from './herd.ts';
import { lightScenes } from './lights.ts';
import { drawSkirmish } from './skirmish.ts';

const host = document.body.appendChild(document.createElement('div'));
Object.assign(host.style, { position: 'fixed', inset: '0' });

const { reader, channel } = openFrameChannel(capacityFor());
const { writer, publish } = createFramePublisher(channel);
let onFrame = () => {};
const stage = createStage(host, { frames: reader, backend: BACKEND, quality: 'low', onFrame: () => onFrame() });

/** Every shape, act, motion and flag, in rows. */
function drawVocabulary(tick) {
  for (const shape of Object.values(SHAPE)) {
    const [x, y] = [45 + (shape % 10) * 79, 110 + Math.floor(shape / 10) * 65];
    writer
      .shape(LAYER.under, shape, x, y, 36, 24)
      .tint(0x44aaff)
      .act(ACT.timer, tick - 15)
      .value(0.4)
      .angle(0.2);
  }
  for (const act of Object.values(ACT)) {
    writer
      .sprite(LAYER.bodies, SPRITE.warrior, 25 + act * 35, 270)
      .act(act, tick - 5, 12)
      .aim(8, 0);
  }
  for (const motion of Object.values(MOTION)) {
    writer
      .sprite(LAYER.bodies, SPRITE.rancher, 40 + motion * 44, 340)
      .motion(motion, motion)
      .hit(tick - 6);
  }
  for (const [index, flag] of Object.values(FLAG).entries()) {
    writer.sprite(LAYER.top, SPRITE['wolf.walk0'], 50 + index * 70, 410).flags(flag);
  }
  for (const bend of Object.values(BEND)) writer.bend(bend, 150 + bend * 250, 300, 90);
  writer.light(200, 320, 120, 0xff7a30).flicker(1, 1);
  writer.lightLine(450, 250, 650, 350, 50, 0x80c0ff).act(ACT.fade, tick - 3);
  writer.sprite(LAYER.decals, SPRITE['spider.walk0'], 700, 410).hit(tick);
  writer.shape(LAYER.over, SHAPE.disc, 760, 400, 3).particles(ACT.fountain, tick - 8, 20, 12, 30, 5);
}

const SCENES = {
  ...lightScenes(writer),
  empty() {},
  skirmish: (tick) => drawSkirmish(writer, tick),
  vocabulary: drawVocabulary,
  sitter: () => drawSitter(writer, window.sitter, 400, 300, 3),
  herd: () => drawHerd(writer),
  stillHerd: () => drawStillHerd(writer),
  stillHerdAndPrism: () => drawStillHerd(writer, true),
  lamp: () => writer.shape(LAYER.over, SHAPE.disc, 300, 280, 16).tint(0xff60ff).glow(1),
};

let tick = 1000;

/** A flash or shake in the look begins at this very frame. */
function send(ticks, scene, look, spanMs = 0) {
  tick += ticks;
  writer.begin(tick);
  Object.assign(writer.look, { flashTick: look.flashStrength ? tick : 0, shakeTick: look.shakeUnits ? tick : 0 }, look);
  SCENES[scene](tick);
  publish(spanMs > 0 ? ticks : 0, spanMs);
}

Object.assign(window, {
  stage,
  paintPortrait,
  show(scene, look = {}) {
    // Five seconds on, everything that moves on game time is in the same pose again.
    send(150, scene, look);
    return stage.drawn();
  },
  /** Reports splashes, each as [kind, x, y, radius, colour], and lets the game run on for so many ticks. */
  splash(splashes, ticks, scene = 'empty') {
    for (const [kind, ...values] of splashes) addSplash(writer.splashes, SPLASH[kind], tick, ...values);
    send(ticks, scene, {});
    return stage.drawn();
  },
  /** Moves on the clock by which goo dries. */
  fight(seconds) {
    writer.splashes[LOG.fightTicks] += seconds * 30;
  },
  /** Asks for a white flash in every frame, at 3× speed, or plays a scene. It records the brightness of each frame drawn. */
  strobe(scene) {
    const probe = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
    window.captured = [];
    onFrame = () => {
      probe.drawImage(host.querySelector('canvas'), 0, 0, 1, 1);
      const [red, green, blue] = probe.getImageData(0, 0, 1, 1).data;
      window.captured.push({ ms: performance.now(), brightness: (red + green + blue) / 3 });
      if (scene) send(1, scene, {}, 16);
      else send(1.5, 'empty', { flashStrength: 1 });
    };
  },
});
