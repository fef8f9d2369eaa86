// The battle as it was recorded: its steps, the scene after each, and how long each takes to show.

const TABLES = [
  "builds",
  "conditions",
  "counters",
  "salvos",
  "mines",
  "probes",
  "grounds",
  "exits",
  "ties",
  "standing",
];
const MOVE_SECONDS = 1.0;
const EFFECT_SECONDS = 0.8;
const BLAST_SECONDS = 1.8;
const STAGGER_SECONDS = 0.14;
const LONGEST_STAGGER_SECONDS = 1.2;
const LETTERS_A_SECOND = 55;
const LONGEST_READING_SECONDS = 7;

class Reel {
  constructor({ sides, chances, chart, opening, steps }) {
    this.sides = sides;
    this.chances = chances;
    this.chart = chart;
    this.steps = steps.map(timed);
    this.scenes = [changed(Object.fromEntries(TABLES.map((name) => [name, new Map()])), opening)];
    for (const step of this.steps) this.scenes.push(changed(this.scenes.at(-1), step.changes));
  }

  get length() {
    return this.steps.length;
  }

  get seconds() {
    return this.steps.reduce((sum, step) => sum + step.seconds, 0);
  }

  // The first side's percentage chance of winning as the present round began, or at the end; if there is a review.
  chanceAt(told) {
    if (told === this.length) return this.chances.at(-1);
    return this.chances[Math.max(0, this.scenes[told].standing.get("round") - 1)];
  }

  // Part of the way through the latest of so many steps. With none told, the ships stand where they began.
  frame(told, progress) {
    const step = this.steps[told - 1] ?? timed({});
    const [before, after] = [this.scenes[Math.max(0, told - 1)], this.scenes[told]];
    const seconds = progress * step.seconds;
    return {
      step,
      before,
      after,
      scene: seconds >= step.landsAt ? after : before,
      moved: step.moveSeconds ? eased(clamp(seconds / step.moveSeconds)) : Number(seconds >= step.landsAt),
      seconds,
      still: progress >= 1,
    };
  }
}

// Tables that a step leaves alone are shared with the scene before.
function changed(scene, changes) {
  const next = { ...scene };
  for (const [name, rows] of Object.entries(changes)) {
    next[name] = new Map(scene[name]);
    for (const [key, row] of Object.entries(rows)) {
      if (row === null) next[name].delete(key);
      else next[name].set(key, row);
    }
  }
  return next;
}

// Moves come first and together, and then the effects, one hard upon another.
function timed({ says = [], moves = {}, effects = [], changes = {} }) {
  const moveSeconds = Object.keys(moves).length ? MOVE_SECONDS : 0;
  const stagger = Math.min(STAGGER_SECONDS, LONGEST_STAGGER_SECONDS / Math.max(1, effects.length));
  const timedEffects = effects.map((effect, number) => ({
    ...effect,
    begins: moveSeconds + number * stagger,
    lasts: effect.kind === "blast" ? BLAST_SECONDS : EFFECT_SECONDS,
  }));
  const letters = says.flat().reduce((sum, span) => sum + textOf(span).length, 0);
  const reading = clamp(letters / LETTERS_A_SECOND, 0.5, LONGEST_READING_SECONDS);
  const seconds = Math.max(reading, moveSeconds, ...timedEffects.map((each) => each.begins + each.lasts));
  const landsAt = effects.length ? timedEffects.at(-1).begins + EFFECT_SECONDS / 3 : moveSeconds;
  const paths = (table) => new Map(Object.entries(table ?? {}).map(([key, path]) => [key, path.map(centreOf)]));
  const flights = { counters: paths(moves.counters), salvos: paths(moves.salvos) };
  return { says, flights, effects: timedEffects, changes, moveSeconds, landsAt, seconds };
}

// A span is plain text, or its text and its tone.
function textOf(span) {
  return typeof span === "string" ? span : span[0];
}
