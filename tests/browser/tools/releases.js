// Makes other releases of the site from the wasm in dist/, through the real finishing hook.

import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/**
 * The name of the folder that holds a site's code.
 * @param {string} site
 */
export function buildIn(site) {
  const build = readdirSync(site).find((name) => name.startsWith("build-"));
  if (!build) throw new Error(`${site} holds no build`);
  return build;
}

/**
 * Writes a release to `folder`. Its style sheet gives `name` in the root's `--release`.
 * @param {string} folder
 * @param {string} name
 * @param {Record<string, string>} environment for the hook
 */
export function makeRelease(folder, name, environment = {}) {
  const build = buildIn("dist");
  cpSync("assets", folder, { recursive: true });
  cpSync("styles", join(folder, "styles"), { recursive: true });
  cpSync("web", join(folder, "web"), { recursive: true });
  cpSync("dist/licences.txt", join(folder, "licences.txt"));
  for (const file of ["app.js", "app_bg.wasm", "worker.js", "worker_bg.wasm"]) cpSync(join("dist", build, file), join(folder, file));
  // The finished worker.js has this in it already.
  writeFileSync(join(folder, "web/worker-boot.js"), "");
  writeFileSync(join(folder, "index.html"), readFileSync("dist/index.html", "utf8").replaceAll(build, "@BUILD@").replace(" data-development", ""));
  appendFileSync(join(folder, "styles/print.css"), `:root { --release: ${name} }`);
  execFileSync("bash", ["scripts/lib/finish-site.sh"], { env: { ...process.env, ...environment, TRUNK_STAGING_DIR: folder } });
  // The service worker stores these.
  for (const list of ["24/", "level/", "zh/24/", "zh/level/"]) addPage(folder, list);
  return folder;
}

/**
 * Gives a release the service worker of Reckon 1.0, which visitors' browsers still hold.
 * @param {string} folder
 */
export function useFirstServiceWorker(folder) {
  const build = buildIn(folder);
  const code = readdirSync(join(folder, build)).map((file) => `${build}/${file}`);
  const files = [...code, "icon-192.png", "icon-512.png", "icon.svg", "manifest.json", "rescue.js"];
  const script = readFileSync("tests/data/service-worker-v1.js", "utf8");
  writeFileSync(join(folder, "service-worker.js"), script.replace("@BUILD@", build).replace("@FILES@", files.join(" ")));
  return folder;
}

/**
 * Gives a release a later service worker. The second knew nothing of the pages, and the third
 * redirected from them.
 * @param {string} folder
 * @param {2 | 3} version
 */
export function useServiceWorker(folder, version) {
  const file = join(folder, "service-worker.js");
  const own = readFileSync(file, "utf8");
  const script = readFileSync(`tests/data/service-worker-v${version}.js`, "utf8");
  writeFileSync(file, script.replace(/@([A-Z]+)@/g, (_, name) => own.split(`const ${name} = "`)[1].split('"')[0]));
}

/**
 * Gives a release one of the pages in dist/.
 * @param {string} folder
 * @param {string} path
 */
export function addPage(folder, path) {
  const page = readFileSync(join("dist", path, "index.html"), "utf8");
  mkdirSync(join(folder, path), { recursive: true });
  writeFileSync(join(folder, path, "index.html"), page.replaceAll(buildIn("dist"), buildIn(folder)));
}

/**
 * Writes a whole site that is to be published at `address`, with the writer that made dist/.
 * @param {string} address
 * @param {string} folder
 */
export function makeSiteAt(address, folder) {
  const build = buildIn("dist");
  for (const name of [build, "rescue.js"]) cpSync(join("dist", name), join(folder, name), { recursive: true });
  writeFileSync(join(folder, "index.html"), readFileSync("index.html", "utf8").replaceAll("@BUILD@", build));
  execFileSync(join(process.env.CARGO_TARGET_DIR ?? "target", "writer/pages"), [folder], { env: { ...process.env, RECKON_SITE_URL: address } });
  return folder;
}
