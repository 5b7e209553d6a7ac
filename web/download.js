// Downloads the page's wasm, and then the solver's. Neither shares the line with the first screen,
// which works without them.

import { downloadSolver } from "./solver.js";

/** scripts/lib/finish-site.sh fills this in, because a host reports only the compressed size. */
const WASM_BYTES = Number("@WASM_BYTES@");
/** The rest of the download lasts about as long as a slow network takes to start another. */
const NEARLY_ALL = 0.96;
/** A tab in the background paints nothing, and a link's page may be slow to come. */
const PAINT_PATIENCE_MS = 500;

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

/** A returning visitor has no first screen but the app's. */
const firstPaint = new Promise((resolve) => {
  if (document.documentElement.dataset.covered === "returning") resolve(undefined);
  new PerformanceObserver((paints) => paints.getEntriesByName("first-contentful-paint").forEach(resolve)).observe({ type: "paint", buffered: true });
  setTimeout(resolve, PAINT_PATIENCE_MS);
});

export const pageWasm = firstPaint.then(() => fetch(new URL("app_bg.wasm", import.meta.url)));

// The solver's wasm follows with no gap, but does not share the line from the start. The page can
// then be drawn, and four cards solved, while the solver is still arriving.
pageWasm.then((response) => readNearlyAll(response.clone())).then(downloadSolver, console.error);
