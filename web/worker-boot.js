// Loads the solver's wasm and passes it each request. Anything but bytes tells the page that
// this worker has failed.

importScripts("worker.js");

const loaded = wasm_bindgen({ module_or_path: "worker_bg.wasm" }).then(
  () => true,
  () => false,
);

self.onmessage = async (/** @type {MessageEvent<Uint8Array>} */ { data }) => {
  try {
    postMessage((await loaded) && wasm_bindgen.handle(data));
  } catch {
    postMessage(false);
  }
};
