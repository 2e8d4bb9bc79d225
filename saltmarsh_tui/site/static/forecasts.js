// Shares a forecast's batches among Workers, one for each core. They start with a forecast, and stay a while for the next.

import { APPLE, startWorker } from "./device.js";

const WORKERS = Math.min(navigator.hardwareConcurrency, APPLE ? 4 : 8); // each holds a Python, and an iPad kills a greedy tab
const LINGER_MS = 5 * 60_000;

export class Forecasts {
  workers = [];
  idle = [];

  // `tell` is given the runs of each batch, or no bytes if a Worker broke.
  constructor(tell) {
    this.tell = tell;
  }

  order(job) {
    this.job = job;
    while (this.workers.length < Math.min(WORKERS, job.batches.length)) this.hire();
    this.share();
  }

  hire() {
    const worker = startWorker("forecast-worker.js");
    worker.onmessage = ({ data }) => {
      this.tell(data);
      this.idle.push(worker);
      this.share();
    };
    worker.onerror = () => {
      this.tell({ id: this.job.id, bytes: new Uint8Array() });
      this.stop();
    };
    this.workers.push(worker);
    this.idle.push(worker);
  }

  share() {
    const { id, trial, batches } = this.job;
    while (this.idle.length && batches.length) this.idle.pop().postMessage({ id, trial, batch: batches.shift() });
    clearTimeout(this.lingering);
    if (this.idle.length === this.workers.length) this.lingering = setTimeout(() => this.stop(), LINGER_MS);
  }

  stop() {
    for (const worker of this.workers) worker.terminate();
    this.workers = [];
    this.idle = [];
  }
}
