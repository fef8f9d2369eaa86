// Watches a page from end to end by a clock of its own, and notes on its body what it saw.
const waiting = [];
let now = 0;
window.requestAnimationFrame = (draw) => waiting.push(draw);

function press(...keys) {
  for (const key of keys) document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  while (waiting.length) waiting.pop()((now += 100));
  return document.getElementById("position").valueAsNumber;
}

document.addEventListener("DOMContentLoaded", () => {
  const places = [press("n"), press("ArrowLeft"), press("+", "+", " ")];
  const map = document.getElementById("map");
  const painted = map.getContext("2d").getImageData(0, 0, map.width, map.height).data.some(Boolean);
  const names = [...document.querySelectorAll(".card .name")].map((each) => each.textContent);
  const ended = !document.getElementById("ending").hidden;
  document.body.dataset.seen = JSON.stringify({ places, painted, names, ended });
});
