// The lines and lettering that the map's layers share.

function fontOf(pixels) {
  return `600 ${pixels}px system-ui, sans-serif`;
}

function drawStroke(pen, points, ink, width, opacity = 1) {
  pen.save();
  pen.globalAlpha *= opacity;
  pen.strokeStyle = ink;
  pen.lineWidth = width;
  pen.lineCap = pen.lineJoin = "round";
  trace(pen, points);
  pen.stroke();
  pen.restore();
}

function drawRipple(pen, from, to, ink, seconds) {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const sideways = Math.atan2(to.y - from.y, to.x - from.x) + TURN / 4;
  const count = clamp(Math.ceil(length / 3), 1, 400);
  const points = Array.from({ length: count + 1 }, (_, each) =>
    pointAt(pointBetween(from, to, each / count), sideways, 3 * Math.sin(each * 0.9 + seconds * 12)),
  );
  drawStroke(pen, points, ink, 1.6, 0.9);
}

// Edged with the colour of space, so that it can be read over anything.
function drawWords(pen, colours, words, { x, y }, ink, pixels = 11) {
  pen.font = fontOf(pixels);
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.lineJoin = "round";
  pen.lineWidth = 3;
  pen.strokeStyle = colours.paper;
  pen.fillStyle = ink;
  pen.strokeText(words, x, y);
  pen.fillText(words, x, y);
}
