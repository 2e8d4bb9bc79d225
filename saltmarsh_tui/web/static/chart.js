// Fingers on the chart: tap a ship or the end of a course, drag a ship, pan the sea, pinch to zoom.
// A gesture moves the picture at once, and the server draws it afresh when it ends.

const SLOP_PX = 10; // a finger that moves less than this has tapped
const sheet = () => document.querySelector("#chart .sheet");
const middleOf = (node) => {
  const box = node.getBoundingClientRect();
  return { x: box.left + box.width / 2, y: box.top + box.height / 2, radius: box.width / 2 };
};
const apart = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

function frame() {
  const [x, y, reach, unitsPerFoot] = sheet().dataset.frame.split(" ").map(Number);
  const { clientWidth, clientHeight } = sheet().parentNode;
  const pixelsPerUnit = Math.min(clientWidth, clientHeight) / sheet().firstChild.viewBox.baseVal.width;
  return { x, y, reach, pixelsPerUnit, pixelsPerFoot: pixelsPerUnit * unitsPerFoot };
}

function handleAt(point) {
  const near = [...sheet().querySelectorAll(".handle")]
    .map((handle) => ({ handle, away: apart(middleOf(handle), point), radius: middleOf(handle).radius }))
    .filter(({ away, radius }) => away <= Math.max(radius, 22));
  return near.toSorted((one, other) => one.away - other.away)[0]?.handle;
}

export function watchChart(link, tap) {
  const fingers = new Map();
  let gesture = null;

  function spread() {
    const [one, other = one] = fingers.values();
    return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2, span: apart(one, other) || 1 };
  }

  // The picture has been slid by `x` and `y` pixels, and enlarged about its middle.
  function reframe({ x, y, zoom }) {
    const was = frame(), feet = 1 / (was.pixelsPerFoot * zoom);
    link.send("frame", [was.x - x * feet, was.y + y * feet, was.reach / zoom].map(Math.round));
  }

  function putBack() {
    for (const node of [sheet(), gesture?.handle]) node?.removeAttribute("style");
    gesture?.handle?.classList.remove("held");
    fingers.clear();
    gesture = null;
  }

  addEventListener("pointerdown", (event) => {
    if (!event.target.closest("#chart figure") || event.target.closest("button") || fingers.size > 1) return;
    fingers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    gesture?.handle?.classList.remove("held");
    gesture = { from: spread(), handle: fingers.size === 1 ? handleAt(spread()) : null, moved: null };
  });

  addEventListener("pointermove", (event) => {
    if (!fingers.has(event.pointerId)) return;
    fingers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    const { from, handle } = gesture, now = spread();
    if (!gesture.moved && fingers.size === 1 && apart(from, now) < SLOP_PX) return;
    const zoom = now.span / from.span, middle = middleOf(sheet().parentNode);
    const slid = (axis) => now[axis] - middle[axis] - (from[axis] - middle[axis]) * zoom;
    const { x, y } = (gesture.moved = { x: slid("x"), y: slid("y"), zoom });
    if (handle?.dataset.vessel) {
      const units = 1 / frame().pixelsPerUnit;
      handle.classList.add("held");
      handle.style.translate = `${x * units}px ${y * units}px`;
    } else sheet().style.transform = `translate(${x}px, ${y}px) scale(${zoom})`;
  });

  addEventListener("pointerup", (event) => {
    if (!fingers.has(event.pointerId)) return;
    const { handle, moved } = gesture, { vessel, course } = handle?.dataset ?? {};
    const feet = (pixels) => 5 * Math.round(pixels / frame().pixelsPerFoot / 5);
    if (moved && vessel) {
      const onTheChart = document.elementFromPoint(event.clientX, event.clientY)?.closest("#chart figure");
      if (onTheChart) tap(["DragTap", vessel, feet(moved.x), -feet(moved.y)], event);
    } else if (moved) reframe(moved);
    else if (handle) tap(vessel ? ["VesselTap", vessel] : ["CourseTap", course], event);
    putBack();
  });

  addEventListener("pointercancel", putBack);
  // On a small screen the page scrolls under one finger, unless that has hold of a ship.
  addEventListener("touchmove", (event) => {
    if (fingers.size > 1 || gesture?.handle) event.preventDefault();
  }, { passive: false });
  addEventListener("click", ({ target }) => {
    if (target.dataset.zoom) reframe({ x: 0, y: 0, zoom: Number(target.dataset.zoom) });
  });
}
