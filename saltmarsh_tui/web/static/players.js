import { Link } from "./link.js";
import { show } from "./morph.js";

const SMALLEST = 0.55;
const cutOff = (box) => box.scrollHeight > box.clientHeight + 1;

// The page holds everyone's card, so who a player is never leaves their device.
function dress() {
  const me = localStorage.getItem("me") ?? "";
  const picker = document.getElementById("me");
  if (picker) picker.value = me;
  if (picker?.selectedIndex < 0) picker.value = "";
  for (const own of document.querySelectorAll("[data-who]")) own.hidden = own.dataset.who !== (picker?.value ?? "");

  // Nobody can scroll a TV.
  const boxes = [...document.querySelectorAll(".page, #ship, #chart")];
  for (let fit = 1; fit >= SMALLEST; fit -= 0.05) {
    document.documentElement.style.setProperty("--fit", fit);
    if (!boxes.some(cutOff)) break;
  }
}

document.addEventListener("change", ({ target }) => {
  localStorage.setItem("me", target.value);
  dress();
});
addEventListener("resize", dress);
dress();

new Link(({ html }) => {
  show(html);
  dress();
}).take();
