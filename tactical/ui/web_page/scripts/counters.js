// The map's upper layers: wakes, networks, tractors, mines, missiles, and ships.

// Each outline points along x, and is about 2 long.
const SHAPES = {
  small: { size: 0.6, outline: "M1 0L-.8 .7-.4 0-.8-.7z" },
  light: { size: 0.8, outline: "M1.1 0L.1 .28-.5 .62-.9 .62-.65 .2-.8 0-.65-.2-.9-.62-.5-.62 .1-.28z" },
  medium: {
    size: 0.95,
    outline: "M1.15 0L.6 .24-.1 .28-.35 .6-.95 .6-.8 .24-1 .16V-.16L-.8-.24-.95-.6H-.35L-.1-.28 .6-.24z",
  },
  heavy: {
    size: 1.15,
    outline:
      "M1.15 0L.85 .26 .3 .32 .2 .5-.4 .5-.5 .66H-1L-.88 .3-1.05 .2V-.2L-.88-.3-1-.66H-.5L-.4-.5H.2L.3-.32 .85-.26z",
  },
  station: { size: 1, outline: "M1 .2H.66L.2 .66V1H-.2V.66L-.66 .2H-1V-.2H-.66L-.2-.66V-1H.2V-.66L.66-.2H1z" },
};
SHAPES["super-heavy"] = { ...SHAPES.heavy, size: 1.35 };
const OUTLINES = new Map(Object.entries(SHAPES).map(([name, shape]) => [name, new Path2D(shape.outline)]));

// How far a ship of middling size reaches from its centre, in pixels. It stays legible however far off the camera is.
function counterSize(camera) {
  return clamp(camera.scale * 0.48, 11, 36);
}

function drawCounters(pen, camera, colours, frame) {
  const ships = placedShips(camera, frame);
  drawWakes(pen, camera, colours, frame);
  for (const ship of ships.values()) drawDefenses(pen, camera, colours, ship);
  for (const [kind, holder, held] of frame.scene.ties.values()) {
    if (!ships.has(holder) || !ships.has(held)) continue;
    const [from, to] = [ships.get(holder).spot, ships.get(held).spot];
    if (kind === "tractor") drawRipple(pen, from, to, colours.tractor, frame.seconds);
    else drawStroke(pen, [from, to], colours.dim, 1.5);
  }
  for (const mine of frame.scene.mines.values()) drawMine(pen, camera, colours, mine);
  for (const probe of frame.scene.probes.values()) {
    pen.strokeStyle = colours.sides[probe.side];
    pen.lineWidth = 1.5;
    traceCircle(pen, pointAt(camera.onScreen(centreOf(probe.at)), angleOf(5), counterSize(camera)), 3);
    pen.stroke();
  }
  const wrecksFirst = [...ships.values()].sort((one, other) => Boolean(other.beaten) - Boolean(one.beaten));
  for (const ship of wrecksFirst) drawShip(pen, camera, colours, ship);
  drawSalvos(pen, camera, colours, frame, ships);
  drawNames(pen, camera, colours, wrecksFirst.reverse());
}

// Where a ship or a salvo is in its move, and which way it points.
function underWay(frame, table, key) {
  const here = frame.scene[table].get(key);
  const [from, to] = [frame.before, frame.after].map((scene) => scene[table].get(key) ?? here);
  const path = frame.step.flights[table].get(key) ?? [centreOf(from.at), centreOf(to.at)];
  const share = frame.moved;
  let angle = angleBetween(angleOf(from.heading), angleOf(to.heading), share);
  if (table === "salvos" && share < 1 && path.length > 1) {
    const [behind, ahead] = [share - 0.1, share + 0.1].map((each) => flown(path, clamp(each)).at(-1));
    if (behind.x !== ahead.x || behind.y !== ahead.y) angle = Math.atan2(ahead.y - behind.y, ahead.x - behind.x);
  }
  return { point: flown(path, share).at(-1), angle };
}

// Ships that share a hex stand round its centre.
function placedShips(camera, frame) {
  const [was, will] = [stackOffsets(frame.before), stackOffsets(frame.after)];
  const centred = { x: 0, y: 0 };
  const ships = new Map();
  for (const [id, counter] of frame.scene.counters) {
    const { point, angle } = underWay(frame, "counters", id);
    const centre = camera.onScreen(point);
    const offset = pointBetween(was.get(id) ?? centred, will.get(id) ?? centred, frame.moved);
    const spot = { x: centre.x + offset.x * counterSize(camera), y: centre.y + offset.y * counterSize(camera) };
    const burning = frame.step.flights.counters.has(id) && frame.moved < 1;
    const build = frame.scene.builds.get(id);
    const size = counterSize(camera) * SHAPES[build.shape].size;
    ships.set(id, { ...counter, id, spot, angle, size, burning, build, condition: frame.scene.conditions.get(id) });
  }
  return ships;
}

function stackOffsets(scene) {
  const stacks = new Map();
  for (const [id, { at }] of scene.counters) stacks.set(String(at), [...(stacks.get(String(at)) ?? []), id]);
  const offsets = new Map();
  for (const stack of stacks.values()) {
    if (stack.length === 1) continue;
    stack.forEach((id, place) => offsets.set(id, pointAt({ x: 0, y: 0 }, (place / stack.length + 0.4) * TURN, 0.75)));
  }
  return offsets;
}

function drawWakes(pen, camera, colours, frame) {
  for (const [table, width, sides] of [
    ["counters", 2.5, "builds"],
    ["salvos", 1, "salvos"],
  ]) {
    for (const [key, path] of frame.step.flights[table]) {
      const unit = frame.before[sides].get(key) ?? frame.after[sides].get(key);
      if (!unit) continue;
      const wake = flown(path, frame.moved).map((each) => camera.onScreen(each));
      drawStroke(pen, wake, colours.sides[unit.side], width, 0.4);
    }
  }
}

function drawDefenses(pen, camera, colours, ship) {
  if (!ship.network && !ship.chaff) return;
  pen.save();
  pen.strokeStyle = pen.fillStyle = ship.network ? colours.network : colours.dim;
  pen.lineWidth = 1.5;
  pen.setLineDash(ship.network ? [3, 5] : [1, 4]);
  traceCircle(pen, ship.spot, Math.max(camera.scale * 1.2, ship.size * 2));
  pen.globalAlpha = 0.1;
  pen.fill();
  pen.globalAlpha = 0.8;
  pen.stroke();
  pen.restore();
}

function drawMine(pen, camera, colours, mine) {
  const spot = camera.onScreen(centreOf(mine.at));
  const reach = counterSize(camera) * 0.45;
  for (let spike = 0; spike < 4; spike++) {
    const ends = [reach, -reach].map((distance) => pointAt(spot, (spike * TURN) / 8, distance));
    drawStroke(pen, ends, colours.sides[mine.side], 1.4, mine.doubtful ? 0.55 : 1);
  }
  if (mine.doubtful)
    drawWords(pen, colours, "?", { x: spot.x + reach + 4, y: spot.y - reach }, colours.sides[mine.side]);
}

// A squadron shows up to three craft. A contact that is not tracked is left hollow, as a wreck is.
function drawShip(pen, camera, colours, ship) {
  const ink = ship.beaten ? colours.dim : colours.sides[ship.build.side];
  const wing = [
    [0.5, 0],
    [-0.6, 0.9],
    [-0.6, -0.9],
  ].slice(0, ship.condition.craft);
  pen.save();
  pen.translate(ship.spot.x, ship.spot.y);
  if (ship.id === camera.followed) {
    pen.strokeStyle = colours.bright;
    pen.lineWidth = 1;
    traceCircle(pen, { x: 0, y: 0 }, ship.size * 1.6);
    pen.stroke();
  }
  pen.rotate(ship.angle);
  pen.scale(ship.size, ship.size);
  for (const [ahead, abeam] of wing.length > 1 ? wing : [[0, 0]]) {
    pen.save();
    pen.translate(ahead, abeam);
    if (wing.length > 1) pen.scale(0.75, 0.75);
    if (ship.speed && !ship.beaten) drawExhaust(pen, ink, ship.burning ? 1.6 : 0.6);
    const outline = OUTLINES.get(ship.build.shape);
    pen.fillStyle = ship.beaten || ship.untracked ? colours.paper : ink;
    pen.strokeStyle = ship.beaten || ship.untracked ? ink : colours.paper;
    pen.lineWidth = 1.2 / ship.size;
    pen.fill(outline);
    pen.stroke(outline);
    if (!ship.beaten)
      drawStroke(
        pen,
        [
          { x: 0.65, y: 0 },
          { x: 0.2, y: 0 },
        ],
        colours.bright,
        0.13,
        0.9,
      );
    pen.restore();
  }
  pen.restore();
}

function drawExhaust(pen, ink, length) {
  pen.fillStyle = ink;
  pen.globalAlpha = 0.4;
  trace(pen, [
    { x: -0.75, y: 0.2 },
    { x: -1 - length, y: 0 },
    { x: -0.75, y: -0.2 },
  ]);
  pen.fill();
  pen.globalAlpha = 1;
}

// A side's salvos that are at one spot share a counter, which keeps clear of any ship there.
function drawSalvos(pen, camera, colours, frame, ships) {
  const size = counterSize(camera);
  const groups = new Map();
  for (const [key, { side, count }] of frame.scene.salvos) {
    const { point, angle } = underWay(frame, "salvos", key);
    const place = [side, point.x.toFixed(1), point.y.toFixed(1)].join();
    groups.set(place, { side, angle, spot: camera.onScreen(point), count: count + (groups.get(place)?.count ?? 0) });
  }
  for (const { side, angle, spot, count } of groups.values()) {
    const crowded = [...ships.values()].some((ship) => Math.hypot(ship.spot.x - spot.x, ship.spot.y - spot.y) < size);
    const at = crowded ? pointAt(spot, angleOf(side ? 1 : 5), size * 1.5) : spot;
    for (const ahead of [0, size * 0.35]) {
      const tip = pointAt(at, angle, ahead);
      const [left, right] = [-2.5, 2.5].map((turn) => pointAt(tip, angle + turn, size * 0.42));
      drawStroke(pen, [left, tip, right], colours.sides[side], 1.8);
    }
    drawWords(
      pen,
      colours,
      String(count),
      { x: at.x + (side ? 1 : -1) * (size * 0.5 + 8), y: at.y - 4 },
      colours.sides[side],
      10,
    );
  }
}
