// Starts the page's wasm, and then offline use.

import { isCrash, showCrash, watchForCrashes } from "./crash.js";
import { pageWasm } from "./download.js";
import { keepOffline } from "./offline.js";
import { carryOver } from "./takeover.js";

/** Installing for offline use reads every file again, which would slow the first answer. */
const INSTALL_DELAY_MS = 1000;

async function start() {
  // For src/app/browser/address.rs, since a puzzle's page lies deeper than the site's folder.
  document.documentElement.dataset.site = new URL("..", import.meta.url).href;
  if (typeof WebAssembly !== "object") {
    document.getElementById("no-wasm")?.removeAttribute("hidden");
    return;
  }
  const [app, wasm] = await Promise.all([import(new URL("app.js", import.meta.url).href), pageWasm]);
  const page = /** @type {HTMLElement | null} */ (document.querySelector(".static"));
  if (page) carryOver(page);
  watchForCrashes();
  try {
    await app.default({ module_or_path: wasm });
  } catch (error) {
    if (!isCrash(error)) throw error;
    showCrash();
  }

  // Chat apps' browsers have no service workers, and nor has a page that came without HTTPS.
  if (navigator.serviceWorker && !("development" in document.documentElement.dataset)) {
    setTimeout(keepOffline, INSTALL_DELAY_MS);
  }
}

/** rescue.js acts if this fails. */
export const started = start();
