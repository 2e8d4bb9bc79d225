// The DM's page's link to the desk, which runs in a Worker. It has the ways of the socket's link.

import { keepCampaigns, keepProgram, notePlay } from "./device.js";

const startWorker = (name) => new Worker(new URL(name, import.meta.url), { type: "module" });

function showProgress(stage, done) {
  const bar = document.querySelector("#loading progress");
  if (!bar) return;
  document.getElementById("stage").textContent = stage;
  bar.value = done;
}

export class WorkerLink {
  // `show` is given each page. The body's `data-link` says "live", "taken" or "broken".
  constructor(show) {
    this.show = show;
    this.sent = this.heard = 0;
    addEventListener("click", ({ target }) => {
      if (target.matches("a[download]") && this.file) Object.assign(target, this.file);
      if (target.matches(".online button")) target.parentNode.hidden = true;
    }, true);
  }

  async take() {
    this.stop("starting");
    const kept = await keepProgram((done) => showProgress("Downloading. This happens once.", done));
    document.querySelector(".notice.online").hidden = kept;
    showProgress("Starting Python…", 0.15);
    this.sent = this.heard = 0;
    this.desk = startWorker("desk-worker.js");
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
      document.body.dataset.link = "live";
      this.heard = detail.heard;
      this.show(detail);
      if (this.settled) this.onSettled?.();
    } else if (kind === "started") {
      showProgress("Rigging the ship…", 0.7);
    } else if (kind === "file") {
      if (this.file) URL.revokeObjectURL(this.file.href);
      this.file = { href: URL.createObjectURL(detail), download: detail.name };
    } else if (kind === "forecast") {
      this.forecast(detail);
    } else {
      document.getElementById("why").textContent = detail ?? "";
      this.stop(kind);
    }
  }

  // The second Worker starts with the first forecast, and stays for the next.
  forecast(job) {
    this.forecasts ??= startWorker("forecast-worker.js");
    this.forecasts.onmessage = ({ data }) => this.desk.postMessage(["estimate", data]);
    this.forecasts.onerror = () => {
      this.desk.postMessage(["estimate", { id: job.id, bytes: new Uint8Array() }]);
      this.forecasts.terminate();
      this.forecasts = null;
    };
    this.forecasts.postMessage(job);
  }

  stop(state) {
    for (const worker of [this.desk, this.forecasts]) worker?.terminate();
    this.desk = this.forecasts = null;
    document.body.dataset.link = state;
  }
}
