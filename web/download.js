// Downloads the page's wasm, and then the solver's. index.html runs this ahead of the other
// scripts, which wait for the style sheet, so that the line is never idle. It is no preload link,
// because a browser that fails to match one with its fetch downloads the file twice.

import { downloadSolver } from "./solver.js";

/** scripts/lib/finish-site.sh fills this in, because a host reports only the compressed size. */
const WASM_BYTES = Number("@WASM_BYTES@");
/** The rest of the download lasts about as long as a slow network takes to start another. */
const NEARLY_ALL = 0.96;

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

export const pageWasm = fetch(new URL("app_bg.wasm", import.meta.url));

// The solver's wasm follows with no gap, but does not share the line from the start. The page can
// then be drawn, and four cards solved, while the solver is still arriving.
pageWasm.then((response) => readNearlyAll(response.clone())).then(downloadSolver, console.error);
