// Python in a Worker, with the program in its memory. A module is read only when it is imported.

import "./without-gc.js"; // first, since Pyodide compiles a module as it is imported
import { loadPyodide } from "../python/pyodide.mjs";
import { filesIn } from "./archive.js";
import { HOME, putFiles } from "./files.js";

export async function startPython() {
  const [python, program] = await Promise.all([
    loadPyodide({ env: { SALTMARSH_HOME: HOME } }),
    fetch(new URL("../python/program.archive", import.meta.url)).then((response) => response.arrayBuffer()),
  ]);
  putFiles(python.FS, Array.from(filesIn(program), ([name, bytes]) => [`/program/${name}`, bytes]));
  python.pyimport("sys").path.insert(0, "/program");
  python.FS.mkdirTree(HOME);
  const bytes = python.pyimport("builtins").bytes;
  return { python, asBytes: (array) => bytes(python.toPy(array)) };
}
