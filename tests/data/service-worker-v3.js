// Keeps one whole build for offline use. scripts/lib/finish-site.sh fills in the constants, which
// also changes these bytes, and that is how a browser learns of a new release.

const BUILD = "@BUILD@";
/** Each file of the build's folder, as `path=SHA-256`. */
const CODE = "@CODE@".split(" ");
/** The icons and the like, which a host may edit or recompress. */
const EXTRAS = "@EXTRAS@".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
// Caches belong to the whole origin, which may host other apps, or other copies of this one.
const PREFIX = `reckon ${SCOPE} `;
const CACHE = PREFIX + BUILD;
const PAGE = "index.html";
/** The paths that src/app/state/puzzle_page.rs writes. None of these pages is stored. */
const PUZZLE_PAGE = /^(zh\/)?(level|24)\/[\d-]+(\/|\/index\.html)?$/;
const LIST = /^(zh\/)?(level|24)\/$/;
/** An empty entry that marks the cache of a release that has not run yet. */
const NEVER_RAN = "never-ran";

/** @param {Blob} body */
async function sha256(body) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await body.arrayBuffer()));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * During an upload, a host may answer with an old file, half a file or a web page in its place.
 * @param {string} path
 * @param {(body: Blob) => boolean | Promise<boolean>} isRight
 */
async function download(path, isRight) {
  const response = await fetch(path, { cache: "no-cache" });
  const body = await response.blob();
  if (!response.ok || !(await isRight(body))) throw new Error(`${path} does not belong to ${BUILD}`);
  // A copy, because a browser refuses to show a response that came through a redirect.
  return { path, response: new Response(body, { headers: response.headers }) };
}

/** Stores nothing until every file has arrived and is right. */
async function install() {
  const files = await Promise.all([
    download(PAGE, async (body) => (await body.text()).includes(BUILD)),
    ...CODE.map((entry) => entry.split("=")).map(([path, digest]) => download(path, async (body) => (await sha256(body)) === digest)),
    ...EXTRAS.map((path) => download(path, (body) => !body.type.startsWith("text/html"))),
  ]);
  const isNew = !(await caches.has(CACHE));
  const cache = await caches.open(CACHE);
  if (isNew) await cache.put(NEVER_RAN, new Response());
  await Promise.all(files.map(({ path, response }) => cache.put(path, response)));
}

/** Deletes the older builds, except the last that ran, which another window may still be using. */
async function activate() {
  await (await caches.open(CACHE)).delete(NEVER_RAN);
  // The names are in order of creation. Any after ours belongs to a release that is installing.
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const older = names.slice(0, names.indexOf(CACHE));
  let lastThatRan = "";
  for (const cacheName of older) {
    if (!(await caches.match(NEVER_RAN, { cacheName }))) lastThatRan = cacheName;
  }
  await Promise.all(older.filter((name) => name !== lastThatRan).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The stored copy if there is one and storage works, and otherwise the host's.
 * @param {Request} request
 * @param {string} path
 */
async function respond(request, path) {
  // A build's files have names of their own, so they may come from any build's cache.
  const where = path.startsWith("build-") ? {} : { cacheName: CACHE };
  const stored = await caches.match(path, { ...where, ignoreVary: true }).catch(() => undefined);
  return stored ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.data === "activate" && worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  // A reload of a single file is the page asking what the host has now.
  const wantsHost = request.cache === "reload" && request.mode !== "navigate";
  if (wantsHost || !request.url.startsWith(SCOPE)) return;
  const path = request.url.slice(SCOPE.length).split(/[?#]/)[0] || PAGE;
  if (path === PAGE || path.startsWith("build-") || EXTRAS.includes(path)) event.respondWith(respond(request, path));
  if (request.mode !== "navigate") return;
  // The stored app is quicker than the page, works offline, and knows whether to hide the answer.
  if (PUZZLE_PAGE.test(path)) event.respondWith(Response.redirect(`${SCOPE}?page=${path}`));
  if (LIST.test(path)) event.respondWith(fetch(request).catch(() => Response.redirect(SCOPE)));
});
