// The map's lower layers: stars, the grid, objectives and terrain.

const STARS = 160;
const FINEST_GRID = 9;

function drawBackdrop(pen, camera, colours, chart, scene) {
  drawStars(pen, camera, colours);
  drawGrid(pen, camera, colours, chart);
  drawObjectives(pen, camera, colours, chart, scene);
  for (const terrain of chart.terrain) {
    const spot = camera.onScreen(centreOf(terrain.at));
    if (!camera.holds(spot, -(terrain.radius + 2) * camera.scale)) continue;
    if (terrain.type === "planet") drawPlanet(pen, spot, (terrain.radius + 0.4) * camera.scale);
    else for (const hex of hexesWithin(terrain.at, terrain.radius)) drawRubble(pen, camera, hex, terrain.type);
  }
}

// They slide a little as the map pans, which makes them seem far away.
function drawStars(pen, camera, colours) {
  const wrapped = (value, size) => ((value % size) + size) % size;
  pen.fillStyle = colours.text;
  for (let star = 0; star < (STARS * camera.width) / 1000; star++) {
    const nearness = scatter(star, 3);
    const x = wrapped(scatter(star, 1) * camera.width - camera.now.x * nearness * 2, camera.width);
    const y = wrapped(scatter(star, 2) * camera.height - camera.now.y * nearness * 2, camera.height);
    pen.globalAlpha = 0.15 + 0.45 * nearness ** 2;
    pen.fillRect(x, y, 0.8 + nearness, 0.8 + nearness);
  }
  pen.globalAlpha = 1;
}

function drawGrid(pen, camera, colours, chart) {
  pen.strokeStyle = colours.rule;
  pen.lineWidth = 1;
  if (camera.scale > FINEST_GRID) {
    const [first, last] = [camera.onMap({ x: 0, y: 0 }), camera.onMap({ x: camera.width, y: camera.height })];
    const column = centreOf([1, 0]).x;
    const corners = [3, 4, 5, 6].map((corner) => pointAt({ x: 0, y: 0 }, (corner * TURN) / 6, CORNER * camera.scale));
    pen.beginPath();
    for (let q = Math.floor(first.x / column); q <= last.x / column + 1; q++) {
      for (let r = Math.floor(first.y - q / 2); r <= last.y - q / 2 + 1; r++) {
        if (rangeFromCentre(q, r) > chart.radius) continue;
        // A hex draws its upper sides, and its neighbours the rest.
        const { x, y } = camera.onScreen(centreOf([q, r]));
        pen.moveTo(x + corners[0].x, y + corners[0].y);
        for (let corner = 1; corner < 4; corner++) pen.lineTo(x + corners[corner].x, y + corners[corner].y);
      }
    }
    pen.globalAlpha = clamp((camera.scale - FINEST_GRID) / 16, 0, 0.6);
    pen.stroke();
    pen.globalAlpha = 1;
  }
  traceRing(pen, camera, [0, 0], chart.radius);
  pen.lineWidth = 2;
  pen.stroke();
}

// Round all the hexes within a range.
function traceRing(pen, camera, hex, radius) {
  trace(
    pen,
    [0, 1, 2, 3, 4, 5].map((heading) => camera.onScreen(pointAt(centreOf(hex), angleOf(heading), radius + 0.6))),
  );
  pen.closePath();
}

function drawObjectives(pen, camera, colours, chart, scene) {
  pen.save();
  pen.lineWidth = 2;
  for (const { side, at, radius } of scene.grounds.values()) {
    pen.strokeStyle = pen.fillStyle = colours.sides[side];
    pen.setLineDash([8, 8]);
    pen.lineDashOffset = 8 * side;
    traceRing(pen, camera, at, radius);
    pen.globalAlpha = 0.06;
    pen.fill();
    pen.globalAlpha = 0.7;
    pen.stroke();
  }
  pen.setLineDash([]);
  pen.lineWidth = 5;
  pen.globalAlpha = 0.6;
  for (const { side, heading } of scene.exits.values()) {
    const corner = (turn) => pointAt({ x: 0, y: 0 }, angleOf(heading + turn), chart.radius + 0.6);
    const edge = [pointBetween(corner(-1), corner(0), 0.5), corner(0), pointBetween(corner(0), corner(1), 0.5)];
    pen.strokeStyle = colours.sides[side];
    trace(
      pen,
      edge.map((each) => camera.onScreen(each)),
    );
    pen.stroke();
  }
  pen.restore();
}

function drawPlanet(pen, spot, radius) {
  const lit = pointAt(spot, TURN * 0.62, radius * 0.55);
  const shading = pen.createRadialGradient(lit.x, lit.y, radius * 0.05, lit.x, lit.y, radius * 1.5);
  ["#9a8c80", "#5f5658", "#292731", "#111119"].forEach((tone, stop) => shading.addColorStop(stop / 3, tone));
  pen.save();
  pen.fillStyle = shading;
  traceCircle(pen, spot, radius);
  pen.fill();
  pen.clip();
  pen.translate(spot.x, spot.y);
  pen.rotate(-0.4);
  pen.fillStyle = "#00000018";
  for (let belt = -4; belt < 4; belt++)
    pen.fillRect(-radius, (belt * radius) / 4, 2 * radius, (scatter(belt) * radius) / 6);
  pen.restore();
}

function drawRubble(pen, camera, hex, type) {
  const spot = camera.onScreen(centreOf(hex));
  if (type === "debris") {
    pen.fillStyle = "#7d796fb0";
    for (let bit = 0; bit < 9; bit++) {
      const { x, y } = pointAt(spot, scatter(...hex, bit) * TURN, Math.sqrt(scatter(bit, ...hex)) * camera.scale * 0.5);
      const size = Math.max(1, camera.scale * 0.07 * scatter(bit, bit, ...hex));
      pen.fillRect(x, y, size, size);
    }
    return;
  }
  const reach = (corner) => camera.scale * (0.3 + 0.17 * scatter(...hex, corner));
  trace(
    pen,
    Array.from({ length: 9 }, (_, corner) => pointAt(spot, (corner * TURN) / 9, reach(corner))),
  );
  const half = camera.scale / 2;
  const shading = pen.createLinearGradient(spot.x - half, spot.y - half, spot.x + half, spot.y + half);
  shading.addColorStop(0, "#948f83");
  shading.addColorStop(1, "#33323a");
  pen.fillStyle = shading;
  pen.fill();
}
