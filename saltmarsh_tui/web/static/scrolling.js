// Keeping a list where the DM left it, and whoever's turn it is in view.

const places = new Map(); // by the title of a menu or a page, until the DM is back at the table
const all = (selector) => [...document.querySelectorAll(selector)];
const mark = (node) => node.dataset.tap;

// Within its own list only: scrollIntoView would move the page too.
function reveal(node) {
  const list = node.closest(".scrolls"), box = list.getBoundingClientRect(), own = node.getBoundingClientRect();
  const left = box.left + (list.id === "order" ? list.firstElementChild.offsetWidth : 0);
  if (own.top < box.top || own.bottom > box.bottom) list.scrollTop += (own.top + own.bottom - box.top - box.bottom) / 2;
  if (own.left < left || own.right > box.right) list.scrollLeft += (own.left + own.right - left - box.right) / 2;
}

export function keepingPlace(change) {
  const current = new Set(all("[aria-current]").map(mark));
  const [open] = all("[data-place]"), was = open?.dataset.place, [covered] = all("#reading, .large");
  if (open) places.set(was, open.scrollTop);
  const latest = () => document.querySelector(".log > *")?.textContent, lastTold = latest();
  change();
  if (latest() !== lastTold) for (const log of all(".log")) log.scrollTop = 0;
  const [list] = all("[data-place]");
  if (list && (list !== open || list.dataset.place !== was)) list.scrollTop = places.get(list.dataset.place) ?? 0;
  if (!list && !all("#line").length) places.clear();
  if (all(covered ? "#reading" : "#reading, .large").length) document.getElementById("deck").scrollTop = 0;
  for (const node of all("[aria-current]")) if (!current.has(mark(node))) reveal(node);
  // Where there is not room for all, what is asked comes before what was last said.
  for (const node of all("#dock:not(:has(#timeline)) :is(.question, .what, #line)")) {
    node.scrollIntoView({ block: "nearest" });
  }
}

addEventListener("resize", () => all("[aria-current]").forEach(reveal));

// For the keys that scroll. The log has its latest line first, so it runs the other way.
export function scrollBy(area, rows, pages) {
  const lists = { overlay: ".overlay", log: ".log", panes: ".column .scrolls:not(.log), #deck" }[area];
  const way = area === "log" ? -1 : 1;
  for (const list of all(lists)) list.scrollTop += way * (44 * rows + 0.9 * list.clientHeight * pages);
}
