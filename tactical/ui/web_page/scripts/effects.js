// Shots and explosions, and a word for what came of each.

const LANDS_AT = 0.5;
// When a step stands still, its shots are caught as they land and its explosions as they spread.
const CAUGHT_AT = 0.5;
const WORD_ROOM = { across: 70, down: 28 };
const FIREBALLS = { burst: 1.7, warhead: 2.4, nuclear: 3.8, blast: 5 };

const SHOTS = {
  beam(pen, from, to, ink, colours, progress) {
    const strength = Math.sin(Math.PI * progress);
    drawStroke(pen, [from, to], ink, 6, 0.3 * strength);
    drawStroke(pen, [from, to], ink, 2.5, strength);
    drawStroke(pen, [from, to], colours.bright, 0.8, strength);
  },
  slugs(pen, from, to, ink, colours, progress) {
    drawStroke(pen, [from, to], ink, 1, 0.25);
    for (let slug = 0; slug < 5; slug++) {
      const along = progress / LANDS_AT - slug * 0.13;
      if (along <= 0 || along > 1) continue;
      drawStroke(
        pen,
        [pointBetween(from, to, Math.max(0, along - 0.05)), pointBetween(from, to, along)],
        colours.warning,
        2.2,
      );
    }
  },
  torpedo(pen, from, to, ink, colours, progress) {
    if (progress > LANDS_AT) return;
    const along = progress / LANDS_AT;
    drawStroke(pen, [from, pointBetween(from, to, along)], ink, 1, 0.25);
    drawStroke(
      pen,
      [pointBetween(from, to, Math.max(0, along - 0.25)), pointBetween(from, to, along)],
      colours.good,
      3,
      0.6,
    );
    drawGlow(pen, pointBetween(from, to, along), 10, [colours.bright, colours.good]);
  },
  tractor(pen, from, to, ink, colours, progress) {
    drawRipple(pen, from, pointBetween(from, to, clamp(progress / LANDS_AT)), colours.tractor, progress);
  },
  field(pen, from, to, ink, colours, progress) {
    drawRipple(pen, from, pointBetween(from, to, clamp(progress / LANDS_AT)), colours.network, progress);
  },
};

function drawEffects(pen, camera, colours, frame) {
  const size = counterSize(camera);
  const words = [];
  frame.step.effects.forEach((effect, number) => {
    const progress = frame.still ? CAUGHT_AT : (frame.seconds - effect.begins) / effect.lasts;
    if (progress < 0) return;
    const [from, to] = [effect.from, effect.to].map((hex) => camera.onScreen(centreOf(hex)));
    const isShot = effect.kind in SHOTS;
    if (progress < 1 && isShot) drawShot(pen, colours, effect, from, to, size, progress, number);
    else if (progress < 1) drawExplosion(pen, colours, effect, to, size, progress);
    if (effect.label && (!isShot || progress >= LANDS_AT)) words.unshift({ label: effect.label, at: to });
  });
  drawOutcomes(pen, colours, words, size);
}

// The latest first. Where there is no room for all, a miss never hides a hit.
function drawOutcomes(pen, colours, words, size) {
  const written = [];
  for (const { label, at } of words.sort((one, other) => (one.label === "miss") - (other.label === "miss"))) {
    if (written.some(({ x, y }) => Math.abs(x - at.x) < WORD_ROOM.across && Math.abs(y - at.y) < WORD_ROOM.down))
      continue;
    written.push(at);
    const spot = { x: at.x, y: at.y - size * 1.3 - 22 };
    drawWords(pen, colours, label, spot, label === "miss" ? colours.dim : colours.bright, 13);
  }
}

// A miss goes wide. Shots within one hex come from its rim, or they would have no length.
function drawShot(pen, colours, effect, from, to, size, progress, number) {
  const missed = effect.label === "miss";
  const start =
    String(effect.from) === String(effect.to) ? pointAt(from, angleOf(effect.side * 3 + 2), size * 1.2) : from;
  const angle = Math.atan2(to.y - start.y, to.x - start.x);
  const wide = missed ? (number % 2 ? 1.2 : -1.2) : (scatter(number) - 0.5) * 0.6;
  const end = pointAt(pointAt(to, angle + TURN / 4, wide * size), angle, missed ? size * 1.5 : 0);
  pen.globalAlpha = missed ? 0.55 : 1;
  SHOTS[effect.kind](pen, start, end, colours.sides[effect.side], colours, progress);
  if (!missed && progress >= LANDS_AT) {
    pen.globalAlpha = (1 - progress) / (1 - LANDS_AT);
    drawGlow(pen, end, size * 0.9, [colours.bright, colours.sides[effect.side]]);
  }
  pen.globalAlpha = 1;
}

function drawExplosion(pen, colours, effect, spot, size, progress) {
  const spread = Math.sqrt(progress);
  pen.globalAlpha = 1 - progress ** 2;
  if (effect.kind in FIREBALLS) {
    const reach = size * FIREBALLS[effect.kind] * spread;
    drawGlow(pen, spot, reach * 0.8, [colours.bright, colours.warning, colours.bad]);
    for (let spark = 0; spark < 6 * FIREBALLS[effect.kind]; spark++) {
      const [angle, distance] = [scatter(spark, ...effect.to) * TURN, reach * (0.6 + 0.6 * scatter(spark, 7))];
      drawStroke(pen, [pointAt(spot, angle, distance * 0.85), pointAt(spot, angle, distance)], colours.warning, 1.2);
    }
    if (effect.kind === "nuclear" || effect.kind === "blast") drawRing(pen, spot, reach * 1.25, colours.bright, 1.5);
  } else if (effect.kind === "shield") {
    drawRing(pen, spot, size * 1.5, colours.sides[effect.side], 2 + 6 * (1 - progress));
    drawRing(pen, spot, size * 1.5, colours.bright, 1);
  } else if (effect.kind === "pulse") {
    for (const reach of [2, 3]) drawRing(pen, spot, size * reach * spread, colours.network, 2);
  } else {
    drawRing(pen, spot, size * (1 + spread), colours.sides[effect.side], 1);
  }
  pen.globalAlpha = 1;
}

function drawRing(pen, spot, radius, ink, width) {
  pen.strokeStyle = ink;
  pen.lineWidth = width;
  traceCircle(pen, spot, radius);
  pen.stroke();
}

// Through the inks from the middle outward, and then to nothing.
function drawGlow(pen, spot, radius, inks) {
  const glow = pen.createRadialGradient(spot.x, spot.y, 0, spot.x, spot.y, radius);
  inks.forEach((ink, stop) => glow.addColorStop(stop / inks.length, ink));
  glow.addColorStop(1, `${inks.at(-1)}00`);
  pen.fillStyle = glow;
  traceCircle(pen, spot, radius);
  pen.fill();
}
