// iPhones use WebKit. Playwright's own build of it needs a download, so this drives the system's.

import { spawn, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { expect, freePort, test } from "./fixtures.js";

test("WebKit solves both puzzles", async ({ site }) => {
  test.skip(["WebKitWebDriver", "xvfb-run"].some((name) => spawnSync("which", [name]).status !== 0), "WebKitWebDriver is not installed");
  test.slow();
  const port = await freePort();
  const driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], { detached: true, stdio: "ignore" });
  async function send(path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, body && { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(JSON.stringify(value));
    return value;
  }
  try {
    await expect(() => send("/status")).toPass();
    const session = `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
    const run = (script) => send(`${session}/execute/sync`, { script, args: [] });
    const solution = () => run("return document.querySelector('[data-status=solved] [data-solution]')?.dataset.solution");
    await send(`${session}/timeouts`, { implicit: 20_000 });
    await send(`${session}/url`, { url: site.url });
    for (const rank of "3388") {
      const key = await send(`${session}/element`, { using: "xpath", value: `//*[@class="pad"]/button[.="${rank}"]` });
      await send(`${session}/element/${Object.values(key)[0]}/click`, {});
    }
    await expect.poll(solution, { timeout: 20_000 }).toBe("8/(3-8/3)");
    writeFileSync(test.info().outputPath("webkit.png"), await send(`${session}/screenshot`), "base64");
    await run("location.hash = '#/calculator?q=level%20180'");
    await expect.poll(solution).toBe("1 1 -1");
  } finally {
    process.kill(-driver.pid);
  }
});
