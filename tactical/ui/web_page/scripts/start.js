// Joins the parts, and draws for as long as anything is moving.

const LONGEST_FRAME_SECONDS = 0.1;
const OPENING_CURTAIN_PIXELS = 60;
const ENDING_CURTAIN_PIXELS = 110;

function start() {
  const theatre = document.getElementById("theatre");
  theatre.hidden = false;
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  const reel = new Reel(JSON.parse(document.getElementById("reel").textContent));
  const map = new BattleMap(document.getElementById("map"), reel.chart);
  const camera = map.camera;
  const player = new Player(reel, wake);
  const fleets = new Fleets(theatre.querySelector(".fleets"), document.getElementById("card"), (ship) => {
    camera.follow(camera.followed === ship ? null : ship);
    reframe();
  });
  let awake = false;
  let drawnAt = null;
  let shown = { told: null, scene: null, followed: null };

  function wake() {
    if (!awake) requestAnimationFrame(draw);
    awake = true;
  }

  function aim(afresh) {
    camera.covered = player.told === reel.length ? ENDING_CURTAIN_PIXELS : 0;
    if (player.told === 0) camera.covered = OPENING_CURTAIN_PIXELS;
    camera.aimAt(reel.frame(player.told, 1), afresh);
  }

  function reframe() {
    aim(true);
    wake();
  }

  // With reduced motion each step is one still picture, and the camera cuts.
  function draw(time) {
    const seconds = Math.min(LONGEST_FRAME_SECONDS, (time - (drawnAt ?? time)) / 1000);
    player.advance(seconds);
    const { told } = player;
    const frame = reel.frame(told, calm.matches ? 1 : player.progress);
    if (told !== shown.told) {
      aim(told !== shown.told + 1 || told === reel.length);
      showCaptions(document.getElementById("captions"), reel, told);
      showStanding(frame.after.standing, reel.sides);
      showChance(reel.chanceAt(told));
    }
    if (frame.scene !== shown.scene || camera.followed !== shown.followed) fleets.show(frame.scene, camera.followed);
    shown = { told, scene: frame.scene, followed: camera.followed };
    const gliding = camera.glide(calm.matches ? Infinity : seconds * Math.max(1, player.pace));
    map.draw(frame);
    showControls(theatre, player, camera);
    awake = gliding || player.isMoving;
    drawnAt = awake ? time : null;
    if (awake) requestAnimationFrame(draw);
  }

  document.getElementById("length").textContent = `${Math.ceil(reel.seconds / 60)} min`;
  wireControls(theatre, player, camera, reframe);
  watchGestures(map.canvas, camera, wake);
  new ResizeObserver(() => {
    map.resize();
    layOutTimeline(theatre.querySelector(".timeline"), reel.length);
    reframe();
    camera.glide(Infinity);
    map.draw(reel.frame(player.told, 1));
  }).observe(map.canvas);
}

start();
