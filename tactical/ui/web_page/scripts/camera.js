// What part of the map is in sight. Its scale is in pixels to a hex.

const CLOSEST = 64;
const CLOSEST_BY_HAND = 160;
const FURTHEST = 1.5;
const CLOSE_UP = 40;
const LEGIBLE_MOVES = 10;
const LEGIBLE_FIRE = 24;
const MARGIN = 52;
const SLACK = 1.45;
const SETTLING_SECONDS = 0.28;

class Camera {
  constructor() {
    this.width = this.height = 1;
    this.now = { x: 0, y: 0, scale: CLOSE_UP };
    this.goal = { ...this.now };
    this.steered = false;
    this.followed = null;
    // So many pixels at the foot are behind a curtain.
    this.covered = 0;
  }

  get scale() {
    return this.now.scale;
  }

  get margin() {
    return Math.min(MARGIN, this.width / 7, this.height / 7);
  }

  onScreen({ x, y }, view = this.now) {
    return { x: (x - view.x) * view.scale + this.width / 2, y: (y - view.y) * view.scale + this.height / 2 };
  }

  onMap({ x, y }) {
    return { x: (x - this.width / 2) / this.scale + this.now.x, y: (y - this.height / 2) / this.scale + this.now.y };
  }

  holds(spot, margin) {
    return Math.min(spot.x, spot.y, this.width - spot.x, this.height - spot.y) >= margin;
  }

  // The camera stays where it is for as long as that shows the subject, and not much too small.
  aimAt(frame, afresh) {
    if (this.steered) return;
    const { points, closest } = this.subjectOf(frame, afresh);
    if (!points.length) return;
    const fitted = this.fitted(points, closest);
    const holdsAll = points.every((each) => this.holds(this.onScreen(each, this.goal), this.margin * 0.7));
    if (afresh || this.followed || !holdsAll || fitted.scale > this.goal.scale * SLACK) this.goal = fitted;
  }

  // Every ship and the step's action; or the action alone, where all of it together would be too small to read.
  subjectOf({ step, before, after }, afresh) {
    const followed = [before, after].flatMap((scene) => scene.counters.get(this.followed) ?? []);
    if (followed.length) return { points: followed.map((each) => centreOf(each.at)), closest: CLOSE_UP };
    const moves = [...step.flights.counters.values(), ...step.flights.salvos.values()].flat();
    const action = [...moves, ...step.effects.flatMap((each) => [centreOf(each.from), centreOf(each.to)])];
    if (!action.length && !afresh) return { points: [] };
    const ships = [...after.counters.values()].filter((each) => !each.beaten).map((each) => centreOf(each.at));
    const everything = { points: [...ships, ...action], closest: CLOSEST };
    const legible = moves.length ? LEGIBLE_MOVES : LEGIBLE_FIRE;
    if (!action.length || this.fitted(everything.points, CLOSEST).scale >= legible) return everything;
    return { points: action, closest: CLOSE_UP };
  }

  fitted(points, closest) {
    const least = (axis) => points.reduce((low, each) => Math.min(low, each[axis]), Infinity);
    const most = (axis) => points.reduce((high, each) => Math.max(high, each[axis]), -Infinity);
    const [left, right, top, bottom] = [least("x"), most("x"), least("y"), most("y")];
    const across = (this.width - 2 * this.margin) / (right - left + 1.5);
    const down = (this.height - this.covered - 2 * this.margin) / (bottom - top + 1.5);
    const scale = clamp(Math.min(across, down), FURTHEST, closest);
    return { x: (left + right) / 2, y: (top + bottom + this.covered / scale) / 2, scale };
  }

  // Go some way toward the goal, and say whether there is further to go.
  glide(seconds) {
    const share = 1 - Math.exp(-seconds / SETTLING_SECONDS);
    const { now, goal } = this;
    this.now = { ...pointBetween(now, goal, share), scale: now.scale * (goal.scale / now.scale) ** share };
    const pixelsOff = Math.hypot(goal.x - this.now.x, goal.y - this.now.y) * goal.scale;
    return pixelsOff > 0.5 || Math.abs(goal.scale / this.now.scale - 1) > 0.002;
  }

  pan(across, down) {
    this.steer({ x: this.now.x - across / this.scale, y: this.now.y - down / this.scale, scale: this.scale });
  }

  // The map stays put under the given spot.
  zoom(factor, spot = { x: this.width / 2, y: this.height / 2 }) {
    const scale = clamp(this.scale * factor, FURTHEST, CLOSEST_BY_HAND);
    this.steer({ ...pointBetween(this.onMap(spot), this.now, this.scale / scale), scale });
  }

  steer(view) {
    this.steered = true;
    this.now = view;
    this.goal = { ...view };
  }

  follow(ship) {
    this.steered = false;
    this.followed = ship;
  }
}
