import { GLOBAL, GLOBAL_FLOATS } from '../../gpu/globals.ts';
import { aimPlan, type DrawPlan, planOf } from '../../gpu/plan.ts';
import type { Renderer } from '../../gpu/renderer.ts';
import {
  BODIES_RUN,
  createFrame,
  DRESSING,
  DRESSING_CELLS,
  DRESSING_WORDS,
  dressingAt,
  type Frame,
  FrameWriter,
  LAYER,
} from '../../protocol/frame/index.ts';
import type { Pictures } from './pictures.ts';

type Atlas = NonNullable<Pictures['heldAtlas']>;

/** A body and two masks to a cell. */
const CAPACITY = { instances: DRESSING_CELLS * 3, picks: 0 };
const NOTHING = createFrame({ instances: 0, picks: 0 });
const [WIDTH, HEIGHT] = [DRESSING.columns * DRESSING.width, DRESSING.rows * DRESSING.height];
/** A closer view has finer drawings than a cell holds. */
const MOST_PIXELS_PER_UNIT = 2.2;

/** Texels to a unit, in the mip level that sprite.glsl would read a body of the natural size from. */
function densityFor(pixelsPerUnit: number): number {
  const texelsPerPixel = 2 / pixelsPerUnit;
  return texelsPerPixel >= 3.4 ? 0.5 : texelsPerPixel >= 1.7 ? 1 : 2;
}

const planFor = (clear: boolean): DrawPlan =>
  planOf([{ target: 'dressed', clear, draws: [{ program: 'jellySprite', pictures: ['atlas'], run: BODIES_RUN }] }]);

/**
 * With no GPU, every pixel of every body pays for the jelly's shader, though an army has only a few dozen different
 * looks. So each is painted once, when a frame first lists it, and the bodies are drawn from that picture.
 */
export class Dressing {
  /** The last `follow` borrowed the place of the page's own instances. */
  painted = false;
  private readonly held = new Int32Array(DRESSING_WORDS);
  private readonly writer = new FrameWriter(CAPACITY);
  private readonly cells = createFrame(CAPACITY);
  private readonly plans = { afresh: planFor(true), more: planFor(false) };
  private holder: Renderer | null = null;
  private atlas: Atlas | null = null;
  private density = 0;
  private allFit = true;

  /** Paints what is new in the frame's list, and says whether its bodies can be drawn ready dressed. */
  follow(frame: Frame, renderer: Renderer, atlas: Atlas, globals: Float32Array, ownAt: number): boolean {
    const { held } = this;
    const { dressings } = frame;
    this.painted = false;
    if (globals[GLOBAL.pixelsPerUnit] > MOST_PIXELS_PER_UNIT) return false;
    const density = densityFor(globals[GLOBAL.pixelsPerUnit]);
    const remade = renderer !== this.holder || density !== this.density || atlas.filter !== this.atlas?.filter;
    if (remade) {
      const unfiltered = atlas.filter === 'nearest';
      renderer.setTarget('dressed', { width: WIDTH * density, height: HEIGHT * density, deep: false, unfiltered });
    }
    let afresh = remade || atlas !== this.atlas;
    let grown = false;
    for (let at = 0; at < DRESSING_WORDS; at += 2) {
      if (dressings[at] === held[at] || dressings[at] === 0) continue;
      if (held[at] === 0) grown = true;
      else afresh = true;
    }
    if (!afresh && !grown) return this.allFit;

    Object.assign(this, { holder: renderer, atlas, density, painted: true });
    if (afresh) held.fill(0);
    this.allFit ||= afresh;
    this.writeNewCells(dressings, atlas);
    renderer.upload(this.cells.instances, this.cells.instanceCount, ownAt);
    const plan = afresh ? this.plans.afresh : this.plans.more;
    plan.uniforms.set(globals.subarray(0, GLOBAL_FLOATS));
    plan.uniforms.set([2 / WIDTH, -2 / HEIGHT, -1, 1], GLOBAL.view);
    // A mask's texels do not line up with its body's, so filtering the same level would blur it. The next finer does not.
    plan.uniforms[GLOBAL.pixelsPerUnit] = atlas.filter === 'linear' ? 2 * density : density;
    plan.uniforms[GLOBAL.flash + 3] = plan.uniforms[GLOBAL.motion] = 0;
    aimPlan(plan, NOTHING, this.cells, ownAt);
    renderer.draw(plan, false);
    return this.allFit;
  }

  private writeNewCells(dressings: Int32Array, { entries }: Atlas): void {
    const { held, writer } = this;
    const { columns, width, height, inset } = DRESSING;
    writer.begin(0);
    for (let cell = 0; cell < DRESSING_CELLS; cell++) {
      if (dressings[cell * 2] === 0 || held[cell * 2] !== 0) continue;
      held[cell * 2] = dressings[cell * 2];
      const { layers, ...fit } = dressingAt(dressings, cell);
      const drawing = entries[fit.body];
      if (typeof drawing === 'string' || drawing.width + inset >= width || drawing.height + inset >= height) {
        this.allFit = false;
        continue;
      }
      const [x, y] = [(cell % columns) * width + inset, Math.floor(cell / columns) * height + inset];
      writer.sprite(LAYER.bodies, fit.body, x - drawing.left, y - drawing.top).jelly(fit, writer.last(), layers);
    }
    writer.finish(this.cells, 0, 0);
  }
}
