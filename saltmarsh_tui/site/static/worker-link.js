// The DM's page's link to the desk, which runs in a Worker. It has the ways of the socket's link.

import { keepCampaigns, keepProgram, notePlay, sendOut } from "./device.js";
import { Forecasts } from "./forecasts.js";
import { offerSaves } from "./rescue.js";
import { endStart, startDesk } from "./start.js";

const PATIENCE_MS = 30_000; // with a start

function showProgress(stage, done) {
  const bar = document.querySelector("#loading progress");
  if (!bar) return;
  document.getElementById("stage").textContent = stage;
  bar.value = done;
}

export class WorkerLink {
  // `show` is given each page. The body's `data-link` says "starting", "hung", "live", "taken" or "broken".
  constructor(show) {
    this.show = show;
    this.sent = this.heard = 0;
    this.forecasts = new Forecasts((runs) => this.desk.postMessage(["runs", runs]));
    addEventListener("click", (event) => {
      if (event.target.matches("#message a[download]")) this.sendFile(event);
      if (event.target.matches(".online button")) event.target.parentNode.hidden = true;
    }, true);
  }

  async sendFile(click) {
    click.preventDefault();
    const { file, path } = this.offered;
    if (await sendOut(file)) this.desk?.postMessage(["sent", { path, size: file.size }]);
  }

  async take() {
    this.stop("starting");
    const kept = await keepProgram((done) => showProgress("Downloading. This happens once.", done));
    document.querySelector(".notice.online").hidden = kept;
    showProgress("Starting Python…", 0.15);
    this.sent = this.heard = 0;
    this.desk = startDesk();
    if (!this.desk) return this.hear("broken", "The last two starts did not finish.");
    this.waiting = setTimeout(() => this.inTrouble("hung"), PATIENCE_MS);
    this.desk.onmessage = ({ data: [kind, detail] }) => this.hear(kind, detail);
    this.desk.onerror = ({ message }) => this.hear("broken", message ?? "It could not be downloaded.");
    keepCampaigns((erases) => this.desk?.postMessage(["erases", erases]));
  }

  get settled() {
    return this.heard >= this.sent;
  }

  send(kind, detail) {
    if (document.body.dataset.link !== "live") return;
    this.desk.postMessage([kind, detail]);
    this.sent += 1;
    notePlay();
  }

  // The picker is cleared when this returns, and Safari may then take the file away.
  async upload(file) {
    this.send("file", file);
    await new Promise((resolve) => (this.onSettled = resolve));
  }

  hear(kind, detail) {
    if (kind === "page") {
      if (document.body.dataset.link !== "live") this.endStart();
      document.body.dataset.link = "live";
      this.heard = detail.heard;
      this.show(detail);
      if (this.settled) this.onSettled?.();
    } else if (kind === "started") {
      document.body.dataset.refused = detail;
      showProgress("Rigging the ship…", 0.7);
    } else if (kind === "file") {
      this.offered = detail;
    } else if (kind === "forecast") {
      this.forecasts.order(detail);
    } else {
      document.getElementById("why").textContent = detail ?? "";
      this.endStart();
      this.stop(kind);
      if (kind === "broken") this.inTrouble(kind);
    }
  }

  endStart() {
    clearTimeout(this.waiting);
    endStart();
  }

  // A start that seems hung is left running, and may yet finish.
  inTrouble(state) {
    document.body.dataset.link = state;
    offerSaves();
  }

  stop(state) {
    this.desk?.terminate();
    this.desk = null;
    this.forecasts.stop();
    document.body.dataset.link = state;
  }
}
