// A development build has this in place of the service worker. If a real one was ever installed at
// the same address, the browser takes this as its update, and is then left with none.

const retiring = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

async function retire() {
  const names = (await caches.keys()).filter((name) => name.startsWith(`reckon ${retiring.registration.scope} `));
  await Promise.all(names.map((name) => caches.delete(name)));
  await retiring.registration.unregister();
}

retiring.addEventListener("install", () => retiring.skipWaiting());
retiring.addEventListener("activate", (event) => event.waitUntil(retire()));
