// Installs the service worker, and tells the app when a new release is waiting. The release waits
// until the user asks for it, so that no game is cut short.

const workers = navigator.serviceWorker;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let retryDelayMs = 5000;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let retryTimer;

function offerUpdate() {
  dispatchEvent(new Event("reckon:update-ready"));
}

function offerIfWaiting() {
  if (registration?.waiting && registration.active && workers.controller) offerUpdate();
}

/** A host may come back, or finish an upload, with no event to say so. */
function retryLater() {
  clearTimeout(retryTimer);
  retryTimer = setTimeout(installOrUpdate, retryDelayMs);
  retryDelayMs = Math.min(2 * retryDelayMs, 3_600_000);
}

function watchInstall() {
  const worker = registration?.installing;
  if (!worker) return;
  // An install has one outcome, which is its next change of state.
  worker.onstatechange = () => {
    worker.onstatechange = null;
    if (worker.state === "redundant") retryLater();
    else offerIfWaiting();
  };
}

async function installOrUpdate() {
  try {
    // A browser forgets a registration whose first install failed, so each attempt registers.
    registration = await workers.register(new URL("../service-worker.js", import.meta.url));
    registration.onupdatefound = watchInstall;
    watchInstall();
    offerIfWaiting();
    if (!registration.installing) await registration.update();
  } catch {
    retryLater();
  }
}

export function keepOffline() {
  let wasAsked = false;
  let wasControlled = workers.controller !== null;
  addEventListener("reckon:apply-update", () => {
    wasAsked = true;
    if (registration?.waiting) registration.waiting.postMessage("activate");
    else location.reload();
  });
  workers.addEventListener("controllerchange", () => {
    if (wasAsked) location.reload();
    else if (wasControlled) offerUpdate();
    wasControlled = true;
  });

  addEventListener("online", installOrUpdate);
  // An app on the home screen can stay open for weeks without a reload to check on.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) installOrUpdate();
  });
  installOrUpdate();
}
