// The buttons, the timeline and the keys, which are the game's own.

const ZOOM_STEP = 1.4;
const TICK_ROOM = 20;
const KEYS = new Map([
  [" ", "play"],
  ["ArrowLeft", "step-back"],
  [",", "step-back"],
  ["ArrowRight", "step-on"],
  [".", "step-on"],
  ["[", "round-back"],
  ["]", "round-on"],
  ["p", "moment-back"],
  ["n", "moment-on"],
  ["+", "faster"],
  ["=", "faster"],
  ["-", "slower"],
  ["z", "zoom-in"],
  ["Z", "zoom-out"],
  ["c", "follow"],
]);

function wireControls(theatre, player, camera, cameraMoved) {
  const stepsOf = (selector) => [...theatre.querySelectorAll(selector)].map((each) => Number(each.dataset.step));
  const [moments, rounds] = [stepsOf(".marks [data-step]"), stepsOf(".ticks [data-step]")];
  const back = (marks) => player.show(marks.findLast((step) => step < player.told) ?? 0);
  const on = (marks) => player.show(marks.find((step) => step > player.told) ?? player.reel.length);
  const look = (moveCamera) => {
    moveCamera();
    cameraMoved();
  };
  const commands = {
    play: () => player.toggle(),
    "step-back": () => player.seek(player.told - 1),
    "step-on"() {
      player.playing = false;
      player.show(player.told + 1);
    },
    "round-back": () => back(rounds),
    "round-on": () => on(rounds),
    "moment-back": () => back(moments),
    "moment-on": () => on(moments),
    pace: () => player.changePace(1, true),
    faster: () => player.changePace(1),
    slower: () => player.changePace(-1),
    "zoom-in": () => look(() => camera.zoom(ZOOM_STEP)),
    "zoom-out": () => look(() => camera.zoom(1 / ZOOM_STEP)),
    follow: () => look(() => camera.follow(null)),
  };

  for (const [id, command] of Object.entries(commands)) document.getElementById(id)?.addEventListener("click", command);
  document.getElementById("position").addEventListener("input", (event) => player.seek(event.target.valueAsNumber));
  document.addEventListener("click", (event) => {
    const { play, show } = event.target.closest("[data-play], [data-show]")?.dataset ?? {};
    if (!play && !show) return;
    if (play) player.playFrom(Number(play));
    else player.show(Number(show));
    document.getElementById("play").focus({ preventScroll: true });
    if (!theatre.contains(event.target)) theatre.scrollIntoView();
  });
  document.addEventListener("keydown", (event) => {
    if (!KEYS.has(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
    // Space still presses a button, and no key is taken from a reader who has scrolled past the map.
    if ((event.key === " " && event.target.closest("button")) || theatre.getBoundingClientRect().bottom < 0) return;
    event.preventDefault();
    commands[KEYS.get(event.key)]();
  });
}

// A round's number is left off where it would run into the one before.
function layOutTimeline(timeline, length) {
  const along = (mark) => Number(mark.dataset.step) / Math.max(1, length);
  const width = timeline.clientWidth;
  for (const mark of timeline.querySelectorAll("[data-step]")) mark.style.setProperty("--along", along(mark));
  let clearFrom = 0;
  for (const tick of timeline.querySelectorAll(".ticks span")) {
    const place = along(tick) * width;
    if (!tick.classList.toggle("crowded", place < clearFrom || place > width - TICK_ROOM / 2))
      clearFrom = place + TICK_ROOM;
  }
}

function showControls(theatre, player, camera) {
  const { told, playing, reel } = player;
  const position = document.getElementById("position");
  theatre.classList.toggle("playing", playing);
  position.value = told;
  position.setAttribute(
    "aria-valuetext",
    `Round ${reel.scenes[told].standing.get("round")}, step ${told} of ${reel.length}`,
  );
  document.getElementById("play").setAttribute("aria-label", playing ? "Pause" : "Play");
  document.getElementById("pace").textContent = `×${player.pace}`;
  document.getElementById("opening").hidden = told > 0 || reel.length === 0;
  document.getElementById("ending").hidden = !player.atEnd || reel.length === 0;
  document.getElementById("follow").setAttribute("aria-pressed", !camera.steered && camera.followed === null);
  document.getElementById("map").classList.toggle("steered", camera.steered);
  // A screen reader could not keep up with the battle as it plays.
  document.getElementById("captions").setAttribute("aria-live", playing ? "off" : "polite");
}
