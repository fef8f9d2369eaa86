// Dragging and pinching the map. The wheel alone is left to scroll the page.

const SLIP = 6;

function watchGestures(canvas, camera, redraw) {
  const fingers = new Map();
  const spotOf = (event) => ({ x: event.offsetX, y: event.offsetY });
  const apart = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, spotOf(event));
  });
  canvas.addEventListener("pointermove", (event) => {
    const [was, now] = [fingers.get(event.pointerId), spotOf(event)];
    if (!was) return;
    const [, other] = [...fingers].find(([id]) => id !== event.pointerId) ?? [];
    // Until the map has been taken in hand, a finger that goes up or down is scrolling the page.
    const slip =
      event.pointerType === "touch" && !other ? Math.abs(now.x - was.x) - Math.abs(now.y - was.y) : apart(was, now);
    if (!camera.steered && slip < SLIP) return;
    if (other) camera.zoom(apart(now, other) / Math.max(1, apart(was, other)), other);
    else camera.pan(now.x - was.x, now.y - was.y);
    fingers.set(event.pointerId, now);
    redraw();
  });
  for (const lifted of ["pointerup", "pointercancel"]) {
    canvas.addEventListener(lifted, (event) => fingers.delete(event.pointerId));
  }
  // A pinch on a touchpad arrives as the wheel with Ctrl held.
  const pinched = (event) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    camera.zoom(Math.exp(-clamp(event.deltaY, -25, 25) / 100), spotOf(event));
    redraw();
  };
  canvas.addEventListener("wheel", pinched, { passive: false });
}
