// Starts the page's wasm, and then offline use.

import { keepOffline } from "./offline.js";

/** Installing for offline use reads every file again, which would slow the first answer. */
const INSTALL_DELAY_MS = 1000;

async function start() {
  if (typeof WebAssembly !== "object") {
    document.getElementById("no-wasm")?.removeAttribute("hidden");
    return;
  }
  // The wasm is asked for before the script that needs it, so that the two travel together.
  const wasm = fetch(new URL("app_bg.wasm", import.meta.url));
  const [app, response] = await Promise.all([import(new URL("app.js", import.meta.url).href), wasm]);
  await app.default({ module_or_path: response });

  // Chat apps' browsers have no service workers, and nor has a page that came without HTTPS.
  if (navigator.serviceWorker && !("development" in document.documentElement.dataset)) {
    setTimeout(keepOffline, INSTALL_DELAY_MS);
  }
}

/** rescue.js acts if this fails. */
export const started = start();
