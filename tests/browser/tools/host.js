// A static host for the tests and the benchmark: one folder, under a sub-path, gzipped.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { gzipSync } from "node:zlib";

const SUB_PATH = "/some/folder/";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/**
 * Serves `folder` on a free port of this machine. Assign to `folder` to release another build.
 * @param {string} folder
 * @returns {Promise<{folder: string, url: string, close: () => void}>}
 */
export async function host(folder = "dist") {
  /** @type {Map<string, Buffer>} */
  const compressed = new Map();
  const server = createServer(async (request, response) => {
    const path = normalize((request.url ?? "").split("?")[0]).replace(/\/$/, "/index.html");
    const file = join(site.folder, path.slice(SUB_PATH.length));
    try {
      if (!path.startsWith(SUB_PATH)) throw new Error("outside the site");
      if (!compressed.has(file)) compressed.set(file, gzipSync(await readFile(file)));
      response.writeHead(200, { "content-type": TYPES[extname(file)], "content-encoding": "gzip" });
      response.end(compressed.get(file));
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const site = {
    folder,
    url: `http://127.0.0.1:${port}${SUB_PATH}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return site;
}
