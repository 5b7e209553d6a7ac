// A static host for the tests and the benchmark: one folder, under a sub-path, compressed.

import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";

const SUB_PATH = "/some/folder/";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
  ".wasm": "application/wasm",
};

const ENCODINGS = {
  gzip: { suffix: ".gz", compress: promisify(gzip) },
  br: { suffix: ".br", compress: promisify(brotliCompress) },
};

/** @typedef {keyof typeof ENCODINGS} Encoding */

/**
 * How to answer a request: with a file of the folder, which may stall just before its end, with a
 * redirect, or by cutting the line.
 * @typedef {{file: string, stalls?: boolean} | {redirect: string} | "cut"} Answer
 */

/**
 * Assign to a site's fields to make it behave as another host would.
 * @typedef {object} Site
 * @property {string} url
 * @property {string} folder What is served. Another folder is another release.
 * @property {Encoding} encoding
 * @property {Record<string, string>} headers Sent with every file.
 * @property {(path: string) => Answer | undefined} quirk May overrule the answer for a path within the site.
 * @property {(path: string) => unknown} delay The answer for a path waits for what this gives.
 * @property {string[]} requests The paths that have been asked for.
 * @property {() => void} close
 */

/** @type {Map<string, Buffer>} */
const compressed = new Map();

/**
 * The file's precompressed copy, or one that is made now.
 * @param {string} file
 * @param {Encoding} encoding
 */
async function readCompressed(file, encoding) {
  const { suffix, compress } = ENCODINGS[encoding];
  const name = file + suffix;
  if (existsSync(name)) return readFile(name);
  const bytes = compressed.get(name) ?? (await compress(await readFile(file)));
  compressed.set(name, bytes);
  return bytes;
}

/**
 * Serves `folder` on a free port of this machine.
 * @param {string} folder
 * @returns {Promise<Site>}
 */
export async function host(folder = "dist") {
  const server = createServer(async (request, response) => {
    const address = normalize((request.url ?? "").split("?")[0]);
    if (!address.startsWith(SUB_PATH)) return response.writeHead(404).end();
    const path = address.slice(SUB_PATH.length);
    site.requests.push(path);
    await site.delay(path);

    const answer = site.quirk(path) ?? { file: address.endsWith("/") ? `${path}index.html` : path };
    if (answer === "cut") return response.destroy();
    if ("redirect" in answer) return response.writeHead(302, { location: SUB_PATH + answer.redirect }).end();
    try {
      const file = join(site.folder, answer.file);
      const body = await readCompressed(file, site.encoding);
      // No file changes while it is served, so its path will do as its tag.
      const etag = `"${encodeURIComponent(file)}"`;
      if (request.headers["if-none-match"] === etag) return response.writeHead(304, { etag, ...site.headers }).end();
      const type = TYPES[extname(file)] ?? "application/octet-stream";
      response.writeHead(200, { "content-type": type, "content-encoding": site.encoding, etag, ...site.headers });
      if (answer.stalls) response.write(body.subarray(0, -1000));
      else response.end(body);
    } catch {
      const page = await readFile(join(site.folder, "404.html")).catch(() => "");
      response.writeHead(404, { "content-type": TYPES[".html"] }).end(page);
    }
  });
  // Behind a slow link, a connection that looks idle here may still be carrying a response.
  server.keepAliveTimeout = 0;
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  /** @type {Site} */
  const site = {
    url: `http://127.0.0.1:${port}${SUB_PATH}`,
    folder,
    encoding: "gzip",
    headers: {},
    quirk: () => undefined,
    delay: () => undefined,
    requests: [],
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return site;
}
