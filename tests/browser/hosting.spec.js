// The site as it is published: its size, its policy, its notices and its archive.

import { execFileSync, spawn, spawnSync } from "node:child_process";
import { chmodSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { brotliDecompressSync, gunzipSync, gzipSync } from "node:zlib";
import { expect, freePort, test as base, User } from "./fixtures.js";
import { buildIn } from "./tools/releases.js";

const test = base.extend({
  /** A web root with the archive unpacked in its folder `reckon`, where nginx's own user can read it. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  root: async ({}, use) => {
    const root = mkdtempSync(join(tmpdir(), "reckon-"));
    chmodSync(root, 0o755);
    mkdirSync(join(root, "reckon"));
    execFileSync("tar", ["-xzf", "reckon-site.tar.gz", "-C", join(root, "reckon")]);
    await use(root);
    rmSync(root, { recursive: true, force: true });
  },
});

const isMissing = (program) => spawnSync(program, ["-V"]).error !== undefined;

test("all the code stays under 1,200 KB gzipped", () => {
  const namesIn = (folder) => readdirSync(join("dist", folder)).map((name) => join(folder, name));
  const files = [".", buildIn("dist")].flatMap(namesIn).filter((name) => /\.(wasm|js|css|html)$/.test(name));
  const bytes = files.reduce((sum, name) => sum + gzipSync(readFileSync(join("dist", name)), { level: 9 }).length, 0);
  console.log(`${files.length} files, ${bytes} bytes gzipped`);
  expect(files.filter((name) => name.endsWith(".wasm"))).toHaveLength(2);
  expect(bytes).toBeLessThan(1_200_000);
});

test("the policy refuses inline script, script made in the page and other sites' files", async ({ page, site }) => {
  await page.goto(site.url);
  await page.evaluate(() => {
    window.refused = [];
    document.addEventListener("securitypolicyviolation", (event) => window.refused.push(event.effectiveDirective));
    const addScript = (properties) => document.head.append(Object.assign(document.createElement("script"), properties));
    addScript({ textContent: "window.ran = true" });
    addScript({ src: URL.createObjectURL(new Blob(["window.ran = true"], { type: "text/javascript" })) });
    // The same server by another name is another origin.
    new Image().src = location.href.replace("127.0.0.1", "localhost");
  });
  await expect.poll(() => page.evaluate(() => window.refused.toSorted())).toEqual(["img-src", "script-src-elem", "script-src-elem"]);
});

test("the site holds Reckon's licence, and terms for each crate that it is built from", () => {
  const [, own, ...others] = readFileSync("dist/licences.txt", "utf8").split(/^======== /m);
  expect(own).toContain(readFileSync("LICENSE", "utf8"));
  const names = others.map((notice) => notice.split(" ")[0]);
  expect(names).toEqual(expect.arrayContaining(["yew", "gloo-events", "serde", "talc", "wasm-bindgen"]));
  expect(names).not.toContain("inrust");
  for (const notice of others) expect(notice).toMatch(/Permission is hereby granted|Apache License|Redistribution and use|Permission to use/i);
});

test("the archive holds each file of the code compressed beside it, and the page last", ({ root }) => {
  const build = buildIn("dist");
  const formats = isMissing("brotli") ? { gz: gunzipSync } : { gz: gunzipSync, br: brotliDecompressSync };
  for (const name of readdirSync(join("dist", build))) {
    for (const [ending, decompress] of Object.entries(formats)) {
      const packed = readFileSync(join(root, "reckon", build, `${name}.${ending}`));
      expect(decompress(packed).equals(readFileSync(join("dist", build, name))), `${name}.${ending}`).toBe(true);
    }
  }
  const order = execFileSync("tar", ["-tzf", "reckon-site.tar.gz"], { encoding: "utf8" }).trim().split("\n");
  expect(order[0]).toContain(build);
  expect(order.slice(-2)).toEqual(["index.html", "service-worker.js"]);
});

test("the manual's nginx settings serve the archive", async ({ page, request, root }) => {
  test.skip(isMissing("nginx"), "nginx is not installed");
  const port = await freePort();
  const [, settings] = readFileSync("docs/hosting.md", "utf8").match(/```nginx\n(.*?)```/s);
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${root}/${kind};`);
  const server = `server { listen 127.0.0.1:${port}; root ${root};\n${settings}}`;
  writeFileSync(join(root, "nginx.conf"), `daemon off; pid ${root}/pid; events {} http { access_log off; ${scratch.join(" ")} ${server} }`);
  const nginx = spawn("nginx", ["-e", "stderr", "-c", join(root, "nginx.conf")], { stdio: "inherit" });
  try {
    const user = new User(page, `http://127.0.0.1:${port}/reckon`);
    await expect(() => user.solve("calculator", "level 180")).toPass();
    await user.expectSolutions("1 1 -1");

    const headersOf = async (path) => (await request.get(`${user.url}/${path}`)).headers();
    const wasm = `${buildIn("dist")}/app_bg.wasm`;
    expect(await headersOf(wasm)).toMatchObject({
      "content-type": "application/wasm",
      "content-encoding": "gzip",
      "content-length": String(readFileSync(join(root, "reckon", `${wasm}.gz`)).length),
      "cache-control": "max-age=31536000, immutable",
    });
    expect(await headersOf("")).toMatchObject({ "content-encoding": "gzip", "cache-control": "no-cache" });
    expect(await headersOf("zh/level/1-131/")).toMatchObject({ "content-type": "text/html", "content-encoding": "gzip" });
    await user.open("/24/8-3-8-3/");
    await user.expectSolutions("8/(3-8/3)");
    expect(await headersOf("licences.txt")).toMatchObject({ "content-type": "text/plain", "content-encoding": "gzip" });
  } finally {
    nginx.kill();
  }
});
