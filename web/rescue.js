// Acts when the page's code fails to load, most often because a cache has kept a page whose build
// the host has since deleted. This file lies outside the build's folder so that such a page still
// finds it. It therefore meets the pages of older releases, and must go on working with them.

const boot = /** @type {HTMLScriptElement} */ (document.getElementById("boot"));

/** @param {string} text */
function buildNamedIn(text) {
  return text.match(/build-[0-9a-f]{12}/)?.[0];
}

/**
 * Replaces the browser's cached copy of a file with the host's.
 * @param {string} address
 */
async function refresh(address) {
  const response = await fetch(address, { cache: "reload" });
  return response.text();
}

/** @param {unknown} cause */
async function rescue(cause) {
  console.error(cause);
  document.getElementById("not-loaded")?.removeAttribute("hidden");

  const ours = buildNamedIn(boot.src);
  const current = buildNamedIn(await refresh(location.href));
  if (current === ours) {
    // A host that was part-way through an upload may have left wrong files in the browser's cache,
    // where a reload would find them again.
    const requested = performance.getEntriesByType("resource").map((entry) => entry.name);
    await Promise.all(requested.filter(buildNamedIn).map(refresh));
  } else if (current) {
    // A service worker would answer the reload with this same page.
    const registration = await navigator.serviceWorker?.getRegistration();
    if (registration?.scope === new URL(".", import.meta.url).href) await registration.unregister();
    location.reload();
  }
}

import(boot.src)
  .then(({ started }) => started)
  .catch(rescue)
  .catch(console.error);
