// Starts the page's wasm, and then offline use.

import { keepOffline } from "./offline.js";
import { downloadSolver } from "./solver.js";

/** scripts/lib/finish-site.sh fills this in, because a host reports only the compressed size. */
const WASM_BYTES = Number("@WASM_BYTES@");
/** The rest of the download lasts about as long as a slow network takes to start another. */
const NEARLY_ALL = 0.85;
/** Installing for offline use reads every file again, which would slow the first answer. */
const INSTALL_DELAY_MS = 1000;

/** @param {Response} response */
async function readNearlyAll(response) {
  const reader = response.body?.getReader();
  let received = 0;
  while (reader && received < NEARLY_ALL * WASM_BYTES) {
    const { value } = await reader.read();
    if (!value) return;
    received += value.length;
  }
}

/**
 * The solver's wasm follows with no gap, but does not share the line from the start. The page can
 * then be drawn, and the first cards tapped, while the solver is still arriving.
 */
async function downloadWasm() {
  const response = await fetch(new URL("app_bg.wasm", import.meta.url));
  readNearlyAll(response.clone()).then(downloadSolver, console.error);
  return response;
}

async function start() {
  if (typeof WebAssembly !== "object") {
    document.getElementById("no-wasm")?.removeAttribute("hidden");
    return;
  }
  const [app, wasm] = await Promise.all([import(new URL("app.js", import.meta.url).href), downloadWasm()]);
  await app.default({ module_or_path: wasm });

  // Chat apps' browsers have no service workers, and nor has a page that came without HTTPS.
  if (navigator.serviceWorker && !("development" in document.documentElement.dataset)) {
    setTimeout(keepOffline, INSTALL_DELAY_MS);
  }
}

/** rescue.js acts if this fails. */
export const started = start();
