// Keeps one whole build for offline use. scripts/lib/finish-site.sh fills in the two constants,
// which also changes these bytes, and that is how a browser learns of a new release.

const BUILD = "@BUILD@";
const FILES = "@FILES@".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Caches belong to the whole origin, which may host other apps, or other copies of this one.
const PREFIX = `reckon ${worker.registration.scope} `;

async function install() {
  const cache = await caches.open(PREFIX + BUILD);
  // "./" and not index.html, which some hosts redirect.
  await cache.addAll(["./", ...FILES].map((file) => new Request(file, { cache: "no-cache" })));
  const page = await (await cache.match("./"))?.text();
  if (!page?.includes(BUILD)) throw new Error("the host is part-way through a release");
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + BUILD);
  // The last build stays, for a window that still runs it and needs its worker again.
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const path = new URL(request.url).pathname.replace(/index\.html$/, "");
  const isPage = request.mode === "navigate" && path === new URL(worker.registration.scope).pathname;
  const current = await caches.match(isPage ? "./" : request, { cacheName: PREFIX + BUILD, ignoreVary: true });
  const older = path.includes("/build-") ? await caches.match(request, { ignoreVary: true }) : undefined;
  return current ?? older ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
worker.addEventListener("message", (event) => event.data === "activate" && worker.skipWaiting());
