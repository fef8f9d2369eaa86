// The canvas, and the layers that are drawn on it.

const INKS = ["paper", "rule", "text", "dim", "bright", "good", "warning", "bad", "tractor", "network"];

class BattleMap {
  constructor(canvas, chart) {
    const style = getComputedStyle(canvas);
    const ink = (name) => style.getPropertyValue(`--${name}`).trim();
    this.canvas = canvas;
    this.chart = chart;
    this.camera = new Camera();
    this.colours = {
      ...Object.fromEntries(INKS.map((name) => [name, ink(name)])),
      sides: [ink("side-0"), ink("side-1")],
    };
    this.resize();
  }

  resize() {
    const { canvas, camera } = this;
    [camera.width, camera.height] = [Math.max(1, canvas.clientWidth), Math.max(1, canvas.clientHeight)];
    [canvas.width, canvas.height] = [camera.width, camera.height].map((size) => Math.round(size * devicePixelRatio));
  }

  draw(frame) {
    const { canvas, camera, colours } = this;
    const pen = canvas.getContext("2d");
    pen.setTransform(canvas.width / camera.width, 0, 0, canvas.height / camera.height, 0, 0);
    pen.clearRect(0, 0, camera.width, camera.height);
    drawBackdrop(pen, camera, colours, this.chart, frame.scene);
    drawCounters(pen, camera, colours, frame);
    drawEffects(pen, camera, colours, frame);
  }
}
