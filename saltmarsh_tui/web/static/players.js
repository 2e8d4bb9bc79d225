import { Link } from "./link.js";

new Link({
  hear([kind, html]) {
    if (kind === "html") document.querySelector("main").innerHTML = html; // the server has escaped every name
  },
  report(state) {
    document.body.dataset.link = state;
  },
});
