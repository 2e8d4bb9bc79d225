// WebAssembly's garbage-collected types hang or kill the tab on iPadOS 18 (WebKit bug 293113).
// Pyodide has two small modules that use them, and does without each if it will not compile. So in an Apple Worker, they will not.

const THEIR_EXPORTS = ["trampoline_call", "JsvError_Check"];

export const refused = new Set();

function refuse(bytes) {
  const text = new TextDecoder().decode(bytes), name = THEIR_EXPORTS.find((each) => text.includes(each));
  if (!name) return;
  refused.add(name);
  throw new WebAssembly.CompileError(`${name} needs wasm-gc`);
}

if (self.name === "apple") {
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => {
    refuse(bytes);
    return compile(bytes);
  };
  WebAssembly.Module = new Proxy(Module, {
    construct(_, [bytes]) {
      refuse(bytes);
      return new Module(bytes);
    },
  });
}
