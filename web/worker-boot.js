// The worker's script, which the build appends to the one that wasm-bindgen generates. The page
// sends the compiled wasm, or null if it could not get it, and requests, which may come first.
// A reply of anything but bytes tells the page that this worker has failed.

/** @type {(module: WebAssembly.Module | null) => void} */
let receiveWasm;
const started = new Promise((resolve) => (receiveWasm = resolve)).then((module) => {
  if (!module) throw new Error("the solver's wasm did not arrive");
  return wasm_bindgen({ module_or_path: module });
});

/** @param {Uint8Array} request */
async function answer(request) {
  try {
    await started;
    postMessage(wasm_bindgen.handle(request));
  } catch {
    postMessage(false);
  }
}

self.onmessage = ({ data }) => (data instanceof Uint8Array ? answer(data) : receiveWasm(data));
