import { grown, middleOf, type Point, within } from '../../content/geometry.ts';
import { fieldAt } from '../../content/maps/catalogue/index.ts';
import type { View } from '../../protocol/view.ts';
import type { StageCamera } from '../stage/types.ts';
import { type Attention, bestSight, chooseLook, framingOf, hordeScale, readableScale } from './choice.ts';
import type { Sight } from './sight.ts';
import type { createTravel } from './travel.ts';

/** Seconds of the game for which it keeps still: after a touch, a run of the hero, a pan, and the valley's opening. */
export const PAUSES = { touched: 1.2, led: 3, placed: 8, opened: 4 };
/** Two fingers that only mean to pan change the scale by up to this share. */
const UNMEANT_ZOOM = 0.12;
/** The hero in hand is about to leave the view when it comes this near an edge, in field units. */
const STRAYING = 30;
const RESTED: Attention = { restedSeconds: 0, wantedSeconds: 0 };

/** How things stand, each time the director is asked. */
export interface Situation {
  view: View;
  sights: readonly Sight[];
  /** Of the game, since the last time. */
  seconds: number;
  /** A finger is down, or something is in hand. */
  busy: boolean;
  cuts: boolean;
}

/** Moves the camera by itself, whenever it is not the player's. */
export class Director {
  private readonly camera: StageCamera;
  private readonly travel: ReturnType<typeof createTravel>;
  private attention = RESTED;
  private waitSeconds = 0;
  /** The player has chosen the place, which holds for a while; or the scale, which holds until it is given back. */
  private placed = false;
  private ownScale: number | null = null;
  private readable = 0;
  /** The last move was made for the player, so what is in hand does not stop it. */
  private wanted = false;
  /** The sizes of the view and the map at the last look; null if a change of them is to be let pass. */
  private framedFor: string | null = '';

  constructor(camera: StageCamera, travel: ReturnType<typeof createTravel>) {
    this.camera = camera;
    this.travel = travel;
  }

  /** Whether giving the view back would change anything. */
  get waitsForPlayer(): boolean {
    const { camera, readable } = this;
    return (this.placed && camera.zoom() > 1) || (this.ownScale !== null && camera.scale() < readable);
  }

  /** Stops where it is, and keeps still for a while. */
  pause(seconds: number): void {
    this.travel.stop();
    this.wait(seconds);
  }

  /** The stage draws the view out to the whole valley. A fight does not wait for it to be admired. */
  yieldToOpening(fighting: boolean): void {
    this.travel.stop();
    this.placed = false;
    this.waitSeconds = fighting ? 0 : PAUSES.opened;
    this.framedFor = null;
  }

  playerPanned(): void {
    this.placed = true;
    this.pause(PAUSES.placed);
  }

  playerZoomed(): void {
    const [scale, whole] = [this.camera.scale(), this.camera.zoom() === 1];
    const usual = whole ? scale > this.readable * 0.999 : Math.abs(scale / this.readable - 1) < UNMEANT_ZOOM;
    // A scale of 0 stays the whole map, at any size of the map or the view.
    this.ownScale = usual ? null : whole ? 0 : scale;
    this.playerPanned();
  }

  goTo(place: Point, cuts: boolean): void {
    this.playerPanned();
    this.travel[cuts ? 'cut' : 'pan'](place, this.camera.scale());
    this.wanted = true;
  }

  /** Goes after what is in hand as it walks out of view. One that the player has looked away from is left. */
  keepUpWith(from: Point, to: Point, cuts: boolean): void {
    const inner = grown(this.camera.seen(), -STRAYING);
    if (this.travel.isUnderWay() || !within(inner, from.x, from.y) || within(inner, to.x, to.y)) return;
    this.travel[cuts ? 'cut' : 'pan'](to, this.camera.scale());
    this.wanted = true;
  }

  /** The next look is framed anew, with a cut. */
  startAfresh(): void {
    this.travel.stop();
    this.framedFor = '';
    this.placed = false;
    this.waitSeconds = 0;
  }

  follow(situation: Situation): void {
    this.placed = false;
    this.waitSeconds = 0;
    if (this.ownScale !== null && this.ownScale < this.readable) this.ownScale = null;
    this.frame(situation, situation.cuts);
    this.wanted = true;
  }

  direct(situation: Situation): void {
    const { view, sights, seconds, busy, cuts } = situation;
    const { camera, travel } = this;
    const fighting = view.wave.phase === 'fight';
    this.waitSeconds = Math.max(0, this.waitSeconds - seconds);
    this.wanted &&= travel.isUnderWay();
    if (busy) this[this.wanted ? 'wait' : 'pause'](PAUSES.touched);
    // Between waves the player is building there, and nothing elsewhere is in a hurry.
    if (this.waitSeconds === 0 && fighting) this.placed = false;

    const sizes = this.sizes();
    const resized = this.framedFor !== null && sizes !== this.framedFor;
    if (resized && !this.placed && !(busy && this.framedFor)) this.frame(situation, true);
    this.framedFor = sizes;
    const scale = this.scaleFor(view);
    if (this.placed || this.waitSeconds > 0 || travel.isUnderWay()) return;
    if (Math.abs(scale / camera.scale() - 1) > 0.001) {
      this.frame(situation, cuts);
      return;
    }
    const { attention, to } = chooseLook(this.attention, seconds, sights, camera.seen(), fieldAt(view.site).bounds);
    this.attention = attention;
    if (to) travel[cuts ? 'cut' : 'pan'](to, scale);
  }

  private wait(seconds: number): void {
    this.waitSeconds = Math.max(this.waitSeconds, this.placed ? PAUSES.placed : seconds);
  }

  private sizes(): string {
    const { camera } = this;
    const { left, top, right, bottom } = camera.seen();
    const [scale, { x, y, width }] = [camera.scale(), camera.fieldRect()];
    const corner = camera.toField(x, y);
    return [(right - left) * scale, (bottom - top) * scale, corner.x, corner.y, width / scale].map(Math.round).join();
  }

  private scaleFor(view: View): number {
    const whole = this.camera.scale() / this.camera.zoom();
    const { top, bottom } = this.camera.seen();
    this.readable = view.horde
      ? Math.max(whole, hordeScale((bottom - top) * this.camera.scale()))
      : readableScale(view, whole, this.readable);
    return Math.max(whole, this.ownScale ?? this.readable);
  }

  private frame({ view, sights }: Situation, cuts: boolean): void {
    const { camera } = this;
    const scale = this.scaleFor(view);
    const now = camera.seen();
    const { x, y } = middleOf(now);
    const [across, down] = [now.right - x, now.bottom - y].map((half) => (half * camera.scale()) / scale);
    const seen = { left: x - across, top: y - down, right: x + across, bottom: y + down };
    const sight = bestSight(
      sights.filter(({ onlyKeeps }) => !onlyKeeps),
      now,
    );
    this.travel[cuts ? 'cut' : 'pan'](sight ? framingOf(sight, seen, fieldAt(view.site).bounds) : { x, y }, scale);
    this.attention = RESTED;
  }
}
