import { Link } from "./link.js";

new Link({
  hear([kind, scene]) {
    if (kind === "scene") document.querySelector("main").innerHTML = scene; // the server has escaped every name
  },
  report(state) {
    document.body.dataset.link = state;
  },
});
