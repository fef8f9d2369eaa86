// Flat-topped hexes in axial coordinates. Points are in hexes: neighbours' centres are 1 apart.
"use strict";

const TURN = 2 * Math.PI;
const CORNER = 1 / Math.sqrt(3);

function centreOf([q, r]) {
  return { x: (q * Math.sqrt(3)) / 2, y: r + q / 2 };
}

function rangeFromCentre(q, r) {
  return (Math.abs(q) + Math.abs(r) + Math.abs(q + r)) / 2;
}

function hexesWithin([q, r], radius) {
  const hexes = [];
  for (let across = -radius; across <= radius; across++) {
    for (let down = -radius; down <= radius; down++) {
      if (rangeFromCentre(across, down) <= radius) hexes.push([q + across, r + down]);
    }
  }
  return hexes;
}

// A heading counts hexsides clockwise from north, and an angle is the canvas's: clockwise from east.
function angleOf(heading) {
  return (heading / 6 - 1 / 4) * TURN;
}

function pointAt(from, angle, distance) {
  return { x: from.x + Math.cos(angle) * distance, y: from.y + Math.sin(angle) * distance };
}

function clamp(value, least = 0, most = 1) {
  return Math.max(least, Math.min(most, value));
}

function eased(share) {
  return share * share * (3 - 2 * share);
}

function pointBetween(from, to, share) {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

// The shorter way round.
function angleBetween(from, to, share) {
  return from + Math.atan2(Math.sin(to - from), Math.cos(to - from)) * share;
}

// The part of a path that has been flown, ending between two hexes if need be.
function flown(points, share) {
  const along = share * (points.length - 1);
  const passed = Math.floor(along);
  const next = points[Math.min(passed + 1, points.length - 1)];
  return [...points.slice(0, passed + 1), pointBetween(points[passed], next, along - passed)];
}

// From 0 to 1, and always the same for the same numbers, so that rocks and sparks keep their shapes.
function scatter(...numbers) {
  const wave = Math.sin(numbers.reduce((sum, each) => sum * 31.7 + each * 12.9898, 1)) * 43758.5453;
  return wave - Math.floor(wave);
}

function trace(pen, points) {
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
}

function traceCircle(pen, { x, y }, radius) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, TURN);
}
