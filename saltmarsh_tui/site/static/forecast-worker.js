// Plays each batch of a forecast's runs that it is given.

import { startPython } from "./python.js";

const started = startPython();

async function play({ id, trial, batch }) {
  const { python, asBytes } = await started;
  const answer = python.pyimport("saltmarsh_tui.site.forecasts").played(asBytes(trial), ...batch);
  postMessage({ id, bytes: answer.toJs() });
  answer.destroy();
}

addEventListener("message", ({ data }) => play(data).catch(reportError));
