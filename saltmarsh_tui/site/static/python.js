// Python in a Worker, with the program in its memory. A module is read only when it is imported.

import { filesIn } from "./archive.js";
import { refuseWasmGc } from "./without-gc.js";

export const HOME = "/saltmarsh";

export function putFile(FS, path, bytes) {
  FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  FS.writeFile(path, bytes, { canOwn: true });
}

export async function startPython() {
  if (self.name === "apple") refuseWasmGc(); // before Pyodide is imported, which compiles one of them
  const [python, program] = await Promise.all([
    import("../python/pyodide.mjs").then(({ loadPyodide }) => loadPyodide({ env: { SALTMARSH_HOME: HOME } })),
    fetch(new URL("../python/program.archive", import.meta.url)).then((response) => response.arrayBuffer()),
  ]);
  for (const [name, bytes] of filesIn(program)) putFile(python.FS, `/program/${name}`, bytes);
  python.pyimport("sys").path.insert(0, "/program");
  python.FS.mkdirTree(HOME);
  const bytes = python.pyimport("builtins").bytes;
  return { python, asBytes: (array) => bytes(python.toPy(array)) };
}
