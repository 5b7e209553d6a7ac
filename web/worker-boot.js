// Loads the solver's wasm and passes it each request. Anything but a string tells the page that
// this worker has failed.

importScripts("worker.js");

const loaded = wasm_bindgen({ module_or_path: "worker_bg.wasm" }).then(
  () => true,
  () => false,
);

self.onmessage = async (/** @type {MessageEvent<string>} */ { data }) => {
  try {
    postMessage((await loaded) && wasm_bindgen.handle(data));
  } catch {
    postMessage(false);
  }
};
