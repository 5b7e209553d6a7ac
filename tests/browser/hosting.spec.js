import { execFileSync, spawn, spawnSync } from "node:child_process";
import { chmodSync, cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, freePort, test, User } from "./fixtures.js";

const buildIn = (folder) => readdirSync(folder).find((name) => name.startsWith("build-"));
const isOffline = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("all the code fits in 650 KB gzipped", () => {
  const files = readdirSync("dist", { recursive: true }).filter((name) => /\.(wasm|js|css|html)$/.test(name));
  const bytes = files.reduce((sum, name) => sum + gzipSync(readFileSync(join("dist", name)), { level: 9 }).length, 0);
  console.log(`${files.length} files, ${bytes} bytes gzipped`);
  expect(files.filter((name) => name.endsWith(".wasm"))).toHaveLength(2);
  expect(bytes).toBeLessThan(650_000);
});

test("the policy refuses inline script and other sites' files", async ({ page, site }) => {
  await page.goto(site.url);
  await page.evaluate(() => {
    window.refused = [];
    document.addEventListener("securitypolicyviolation", (event) => window.refused.push(event.effectiveDirective));
    document.head.append(Object.assign(document.createElement("script"), { textContent: "window.ran = true" }));
    // The same server by another name is another origin.
    new Image().src = location.href.replace("127.0.0.1", "localhost");
  });
  await expect.poll(() => page.evaluate(() => window.refused.toSorted())).toEqual(["img-src", "script-src-elem"]);
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("after one visit every tab works with the server gone", async ({ user, page, context, site }) => {
    await user.open();
    await isOffline(page);
    const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
    expect([errors, JSON.parse(data).display]).toEqual([[], "standalone"]);
    site.close();

    await page.goto("about:blank");
    await user.open("index.html?from=home#/calculator?q=level%20180");
    await user.expectSolutions("1 1 -1");
    await user.solve("cards", "3388");
    await user.expectSolutions("8/(3-8/3)");
    await user.goTo("Print");
    await expect(page.locator(".questions li")).toHaveCount(30);
    await user.goTo("Practice");
    await user.make24();
    await expect(user.result).toContainText("That makes 24");
  });

  test("a new release is offered, not forced, and each page keeps to its own build's worker", async ({ user, page, site }) => {
    // The next release: the same code with one more style, through the real finishing hook.
    const next = test.info().outputPath("next");
    const first = buildIn("dist");
    cpSync("dist", next, { recursive: true });
    for (const name of readdirSync(join(next, first))) renameSync(join(next, first, name), join(next, name));
    rmSync(join(next, first), { recursive: true });
    cpSync("styles", join(next, "styles"), { recursive: true });
    cpSync("web/service-worker.js", join(next, "service-worker.js"));
    writeFileSync(join(next, "styles/print.css"), "h1 { font-style: italic }");
    writeFileSync(join(next, "index.html"), readFileSync("dist/index.html", "utf8").replaceAll(first, "@BUILD@"));
    execFileSync("bash", ["scripts/lib/finish-site.sh"], { env: { ...process.env, TRUNK_STAGING_DIR: next } });
    expect(buildIn(next)).not.toBe(first);

    await user.solve("cards", "3388");
    await isOffline(page);
    await expect(page.locator(".notice")).toHaveCount(0);
    site.folder = next;
    await page.reload();
    await page.evaluate(async () => (await navigator.serviceWorker.ready).update().then(() => {}));
    await expect(page.locator(".notice")).toContainText("A new version is ready");
    await page.reload();
    await user.expectSolutions("8/(3-8/3)");
    expect(page.workers().at(-1).url()).toContain(first);

    await user.tap("Update");
    await expect(page.getByRole("heading", { level: 1 })).toHaveCSS("font-style", "italic");
    await user.expectSolutions("8/(3-8/3)");
    expect(page.workers().at(-1).url()).toContain(buildIn(next));
  });
});

test("the archive works unpacked in a sub-folder of nginx", async ({ page }) => {
  test.skip(spawnSync("nginx", ["-v"]).error !== undefined, "nginx is not installed");
  const [root, port] = [mkdtempSync(join(tmpdir(), "reckon-nginx-")), await freePort()];
  chmodSync(root, 0o755);
  mkdirSync(join(root, "www/games/reckon"), { recursive: true });
  execFileSync("tar", ["-xzf", "reckon-site.tar.gz", "-C", join(root, "www/games/reckon")]);
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${root}/${kind};`);
  const types = "types { text/html html; text/css css; text/javascript js; image/svg+xml svg; application/wasm wasm; }";
  const server = `server { listen 127.0.0.1:${port}; root ${root}/www; }`;
  writeFileSync(join(root, "nginx.conf"), `daemon off; pid ${root}/pid; events {} http { access_log off; ${scratch.join(" ")} ${types} ${server} }`);
  const nginx = spawn("nginx", ["-e", "stderr", "-c", join(root, "nginx.conf")]);
  try {
    const user = new User(page, `http://127.0.0.1:${port}/games/reckon`);
    await expect(() => user.solve("calculator", "level 180")).toPass();
    await user.expectSolutions("1 1 -1");
  } finally {
    nginx.kill();
    rmSync(root, { recursive: true, force: true });
  }
});
