// Starts the page's wasm, or says why it cannot; then looks after offline use and updates.

/** @param {string} id */
function reveal(id) {
  document.getElementById(id)?.removeAttribute("hidden");
}

/** A new release waits until the user asks for it, so that no game is cut short. */
async function keepOffline() {
  const workers = navigator.serviceWorker;
  const registration = await workers.register("service-worker.js");
  const offerUpdate = () => dispatchEvent(new Event("reckon:update-ready"));
  const offerIfWaiting = () => registration.waiting && registration.active && workers.controller && offerUpdate();
  const watchInstall = () => registration.installing?.addEventListener("statechange", offerIfWaiting);
  registration.addEventListener("updatefound", watchInstall);
  watchInstall();
  offerIfWaiting();

  let wasAsked = false;
  let wasControlled = workers.controller !== null;
  addEventListener("reckon:apply-update", () => {
    wasAsked = true;
    if (registration.waiting) registration.waiting.postMessage("activate");
    else location.reload();
  });
  workers.addEventListener("controllerchange", () => {
    if (wasAsked) location.reload();
    else if (wasControlled) offerUpdate();
    wasControlled = true;
  });
  // An app on the home screen can stay open for weeks without a reload to check on.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

async function start() {
  if (typeof WebAssembly !== "object") return reveal("no-wasm");
  try {
    const app = await import(new URL("app.js", import.meta.url).href);
    await app.default();
  } catch (error) {
    console.error(error);
    return reveal("not-loaded");
  }
  if ("development" in document.documentElement.dataset) return;
  // Installing fetches every file again, which would slow the first drawing and the first answer.
  await new Promise((resolve) => setTimeout(resolve, 1000));
  // Chat apps' browsers have no service workers, and others may refuse one. The app works anyway.
  await keepOffline().catch(() => {});
}

start();
