// Python in a Worker, with the program in its memory. A module is read only when it is imported.

import { loadPyodide } from "../python/pyodide.mjs";
import { filesIn } from "./archive.js";

export const HOME = "/saltmarsh";

export function putFile(FS, path, bytes) {
  FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  FS.writeFile(path, bytes, { canOwn: true });
}

export async function startPython() {
  const [python, program] = await Promise.all([
    loadPyodide({ env: { SALTMARSH_HOME: HOME } }),
    fetch(new URL("../python/program.archive", import.meta.url)).then((response) => response.arrayBuffer()),
  ]);
  for (const [name, bytes] of filesIn(program)) putFile(python.FS, `/program/${name}`, bytes);
  python.pyimport("sys").path.insert(0, "/program");
  python.FS.mkdirTree(HOME);
  const bytes = python.pyimport("builtins").bytes;
  return { python, asBytes: (array) => bytes(python.toPy(array)) };
}
