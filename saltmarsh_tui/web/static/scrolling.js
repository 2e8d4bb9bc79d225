// Keeping a list where the DM left it, and whoever's turn it is in view.

const places = new Map(); // by the title of a menu or a page, until the DM is back at the table
const all = (selector) => [...document.querySelectorAll(selector)];
const mark = (node) => node.dataset.tap;

function reveal(node) {
  const list = node.closest(".scrolls"), box = list.getBoundingClientRect(), own = node.getBoundingClientRect();
  if (own.top < box.top || own.bottom > box.bottom) list.scrollTop += own.top - box.top - (box.height - own.height) / 2;
  if (own.left < box.left + (list.querySelector("h2")?.offsetWidth ?? 0) || own.right > box.right) list.scrollLeft += own.left - box.left - (box.width - own.width) / 2;
}

export function keepingPlace(change) {
  const current = new Set(all("[aria-current]").map(mark));
  const [open] = all("[data-place]"), was = open?.dataset.place;
  if (open) places.set(was, open.scrollTop);
  change();
  const [list] = all("[data-place]");
  if (list && (list !== open || list.dataset.place !== was)) list.scrollTop = places.get(list.dataset.place) ?? 0;
  if (!list && !all("#line").length) places.clear();
  if (all("#reading").length) document.getElementById("deck").scrollTop = 0;
  for (const node of all("[aria-current]")) if (!current.has(mark(node))) reveal(node);
  const [question] = all("#dock:not(:has(#timeline)) .question");
  if (question) question.parentNode.scrollTop = question.offsetTop;
}

addEventListener("resize", () => all("[aria-current]").forEach(reveal));

// For the keys that scroll. The log has its latest line first, so it runs the other way.
export function scrollBy(area, rows, pages) {
  const lists = { overlay: ".overlay", log: ".log", panes: ".column .scrolls:not(.log), #deck" }[area];
  for (const list of all(lists)) list.scrollTop += (area === "log" ? -1 : 1) * (44 * rows + 0.9 * list.clientHeight * pages);
}
