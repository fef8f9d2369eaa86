// Ships' names on the map.

const LABEL_HEIGHT = 14;

// Each name takes the first clear place beside its ship. A ship out of sight is pointed to from the edge.
function drawNames(pen, camera, colours, ships) {
  const taken = ships.map(({ spot, size }) => ({ ...spot, width: size * 1.4, height: size * 1.4 }));
  const isClear = (box) =>
    taken.every(
      (other) =>
        Math.abs(box.x - other.x) * 2 > box.width + other.width ||
        Math.abs(box.y - other.y) * 2 > box.height + other.height,
    );
  for (const { spot, size, build, beaten, condition } of ships) {
    const ink = beaten ? colours.dim : colours.sides[build.side];
    if (!camera.holds(spot, 0)) {
      if (!beaten) drawPointer(pen, camera, spot, ink);
      continue;
    }
    const name = condition.craft > 1 ? `${build.name} ×${condition.craft}` : build.name;
    pen.font = fontOf(11);
    const width = pen.measureText(name).width + 6;
    const [down, across] = [size * 1.1 + LABEL_HEIGHT * 0.7, size * 1.1 + width / 2 + 3];
    const offsets = [
      [0, down],
      [0, -down],
      [across, 0],
      [-across, 0],
      [across, down],
      [-across, -down],
      [across, -down],
      [-across, down],
      [0, down + LABEL_HEIGHT + 1],
    ];
    const boxes = offsets.map(([x, y]) => ({
      x: clamp(spot.x + x, width / 2 + 2, camera.width - width / 2 - 2),
      y: spot.y + y,
      width,
      height: LABEL_HEIGHT,
    }));
    const box = boxes.find(isClear);
    if (!box) continue;
    taken.push(box);
    drawWords(pen, colours, name, box, ink);
  }
}

function drawPointer(pen, camera, spot, ink) {
  const tip = { x: clamp(spot.x, 5, camera.width - 5), y: clamp(spot.y, 5, camera.height - 5) };
  const angle = Math.atan2(spot.y - tip.y, spot.x - tip.x);
  pen.fillStyle = ink;
  trace(pen, [tip, pointAt(tip, angle + 2.6, 11), pointAt(tip, angle - 2.6, 11)]);
  pen.fill();
}
