// The script of 404.html, which a host may show at any depth. So it is written into that page, and
// looks for the site's folder among those above it.

/** @param {string} folder */
async function isSite(folder) {
  const response = await fetch(`${folder}manifest.json`, { method: "HEAD" }).catch(() => undefined);
  return response?.ok;
}

const folders = [...location.pathname.matchAll(/\//g)].map(({ index }) => location.origin + location.pathname.slice(0, index + 1));
const found = await Promise.all(folders.map(isSite));
const site = folders[found.lastIndexOf(true)] ?? `${location.origin}/`;
const path = (location.origin + location.pathname).slice(site.length);

// The app reads a puzzle's address more freely than the pages are named.
if (/^(zh\/)?(level|24)\/./.test(path)) {
  location.replace(`${site}?page=${path}${location.hash}`);
} else {
  document.querySelector("a")?.setAttribute("href", site);
  document.querySelector("main")?.classList.add("settled");
}
