import type { TrialView } from '../../../../protocol/trial.ts';
import { game } from '../../link.ts';

/** The least that is in view, in radii of his body, and how far down the screen he is. */
const VIEW = { across: 5, down: 7.4 };
const HEIGHT_SHARE = 0.5;

/** Gives a function that keeps the camera on the King, through any change of the screen's size. */
export function createFraming(): (body: TrialView['body']) => void {
  const { camera } = game;
  let framed = '';
  return ({ x, y, radius }) => {
    const state = () => JSON.stringify([innerWidth, innerHeight, camera.scale(), camera.toClient(x, y)]);
    if (state() === framed) return;
    const scale = Math.min(innerWidth / VIEW.across, innerHeight / VIEW.down) / radius;
    camera.zoomBy(scale / camera.scale(), innerWidth / 2, innerHeight / 2);
    const at = camera.toClient(x, y);
    camera.panBy(innerWidth / 2 - at.x, innerHeight * HEIGHT_SHARE - at.y);
    framed = state();
  };
}
