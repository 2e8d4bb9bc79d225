// Plays the latest job that it has been given, and looks for a newer one after each estimate.

import { startPython } from "./python.js";

const started = startPython();
let latest;

async function play(job) {
  const { python, asBytes } = await started;
  if (job !== latest || !job.bytes.length) return;
  for (const answer of python.pyimport("saltmarsh_tui.site.forecasts").answers(asBytes(job.bytes))) {
    postMessage({ id: job.id, bytes: answer.toJs() });
    await new Promise((resolve) => setTimeout(resolve));
    if (job !== latest) return;
  }
}

addEventListener("message", ({ data }) => play((latest = data)).catch(reportError));
