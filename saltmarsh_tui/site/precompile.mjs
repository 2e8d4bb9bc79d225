// node precompile.mjs PYODIDE PROGRAM OUT: runs precompile.py in Pyodide.

import { argv } from "node:process";
import { pathToFileURL } from "node:url";

const [runtime, program, out] = argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide.mjs`));
const python = await loadPyodide({ env: { SALTMARSH_HOME: "/saltmarsh" } });
python.mountNodeFS("/program", program);
python.mountNodeFS("/out", out);
python.pyimport("sys").path.insert(0, "/program");
try {
  python.pyimport("saltmarsh_tui.site.precompile").precompile("/out/python_stdlib.zip");
} catch (error) {
  console.error(error.message); // Node would print all of Pyodide's one line of source
  throw new Error("The program does not run in Pyodide.", { cause: error.type });
}
