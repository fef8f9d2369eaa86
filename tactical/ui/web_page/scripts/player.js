// How far through the reel the page has got, and whether it is playing.

const PACES = [0.5, 1, 2, 4, 8];

class Player {
  constructor(reel, changed) {
    this.reel = reel;
    this.changed = changed;
    this.told = 0;
    this.progress = 1;
    this.playing = false;
    this.pace = 1;
  }

  get atEnd() {
    return this.told === this.reel.length && this.progress >= 1;
  }

  get isMoving() {
    return this.playing || this.progress < 1;
  }

  // Stand still after so many steps.
  seek(told) {
    this.playing = false;
    this.goTo(told, 1);
  }

  // Play one step, and go on from it only if the battle was playing.
  show(told) {
    if (told > this.reel.length) this.seek(told);
    else this.goTo(told, 0);
  }

  playFrom(told) {
    this.playing = true;
    this.show(told);
  }

  toggle() {
    if (this.playing) this.seek(this.told);
    else this.playFrom(this.atEnd ? 1 : this.told + 1);
  }

  changePace(by, wrap) {
    const place = PACES.indexOf(this.pace) + by;
    this.pace = PACES[wrap ? place % PACES.length : clamp(place, 0, PACES.length - 1)];
    this.changed();
  }

  advance(seconds) {
    if (this.progress < 1) this.progress += (seconds * this.pace) / this.reel.steps[this.told - 1].seconds;
    if (this.progress < 1) return;
    this.progress = 1;
    if (this.playing) this.show(this.told + 1);
  }

  goTo(told, progress) {
    this.told = clamp(told, 0, this.reel.length);
    this.progress = this.told ? progress : 1;
    this.changed();
  }
}
