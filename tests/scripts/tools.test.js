// How scripts/lib/tools.sh finds and installs tools, on a pretend machine: its programs are stubs,
// and its downloads come from a local mirror.

import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterEach, beforeEach, test } from "node:test";
import { gzipSync } from "node:zlib";
import { host } from "../browser/tools/host.js";

const BINDGEN = readFileSync("Cargo.lock", "utf8").match(/name = "wasm-bindgen"\nversion = "(.*)"/)[1];
const REAL_PROGRAMS = ["bash", "chmod", "curl", "find", "gzip", "ln", "mkdir", "rm", "sed", "sha256sum", "sort", "tar"];
const pathOf = (program) => execFileSync("which", [program], { encoding: "utf8" }).trim();

function writeScript(path, script) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
}

/** Its folder for wasm is one that exists. */
const rustc = (version) => `case $1 in --version) echo "rustc ${version} (abc 2026-01-01)" ;; *) echo / ;; esac`;

class Machine {
  constructor(home, site) {
    this.home = home;
    this.site = site;
    site.folder = join(home, "mirror");
    this.has({ uname: "echo Linux x86_64", cc: "", rustc: rustc("1.96.0") });
    this.has({ trunk: "echo trunk 0.21.14", "wasm-opt": "echo wasm-opt version 123", "wasm-bindgen": `echo wasm-bindgen ${BINDGEN}` });
    for (const program of REAL_PROGRAMS) symlinkSync(pathOf(program), join(home, "bin", program));
  }

  has(programs) {
    for (const [name, script] of Object.entries(programs)) writeScript(join(this.home, "bin", name), script);
  }

  /** Puts an archive of `programs` on the mirror. The host gzips it. */
  canDownload(address, programs) {
    const [archive, contents] = [join(this.site.folder, address), join(this.home, "contents", address)];
    for (const [path, script] of Object.entries(programs)) writeScript(join(contents, path), script);
    mkdirSync(dirname(archive), { recursive: true });
    execFileSync("tar", ["-cf", archive, "-C", contents, "."]);
  }

  run(commands, environment = {}) {
    const env = { HOME: this.home, PATH: join(this.home, "bin"), RECKON_DOWNLOADS: this.site.url, ...environment };
    const script = `set -euo pipefail; source scripts/lib/tools.sh; ${commands}`;
    return new Promise((resolve) => {
      execFile("bash", ["-c", script], { env }, (error, out, said) => resolve({ status: error?.code ?? 0, out: out.trim(), said }));
    });
  }
}

let machine, site;

beforeEach(async () => {
  site = await host();
  machine = new Machine(mkdtempSync(join(tmpdir(), "a home ")), site);
});

afterEach(() => {
  site.close();
  rmSync(machine.home, { recursive: true });
});

function assertPrinted({ status, out, said }, expected, message = "") {
  assert.deepEqual({ status, out }, { status: 0, out: expected }, said);
  assert.ok(said.includes(message), said);
}

function assertFailed({ status, said }, message) {
  assert.equal(status, 1);
  assert.ok(said.includes(message), said);
}

test("tools that are new enough are used as they are", async () => {
  machine.has({ rustc: rustc("1.100.0"), trunk: "echo trunk 0.22.0" });
  assert.deepEqual(await machine.run("need_build_tools"), { status: 0, out: "", said: "" });
  assert.deepEqual(site.requests, []);
});

test("old tools give way to their makers' binaries, which are downloaded once", async () => {
  machine.has({ trunk: "echo trunk 0.21.9", "wasm-opt": "echo wasm-opt version 108", "wasm-bindgen": "echo wasm-bindgen 0.2.999" });
  machine.has({ node: "echo v18.20.4", npm: "" });
  const bindgen = `wasm-bindgen-${BINDGEN}-x86_64-unknown-linux-musl`;
  machine.canDownload("github.com/trunk-rs/trunk/releases/download/v0.21.14/trunk-x86_64-unknown-linux-musl.tar.gz", { trunk: "echo trunk 0.21.14" });
  machine.canDownload(`github.com/wasm-bindgen/wasm-bindgen/releases/download/${BINDGEN}/${bindgen}.tar.gz`, { [`${bindgen}/wasm-bindgen`]: `echo wasm-bindgen ${BINDGEN}` });
  machine.canDownload("github.com/WebAssembly/binaryen/releases/download/version_121/binaryen-version_121-x86_64-linux.tar.gz", { "binaryen-version_121/bin/wasm-opt": "echo 'wasm-opt version 121 (version_121)'" });
  machine.canDownload("nodejs.org/dist/v22.20.0/node-v22.20.0-linux-x64.tar.gz", { "node-v22.20.0-linux-x64/bin/node": "echo v22.20.0" });

  const commands = "DIGESTS=/dev/null; need_build_tools; need_node; for it in trunk wasm-opt wasm-bindgen node; do version_of $it; done";
  const out = ["0.21.14", "121", BINDGEN, "22.20.0"].join("\n");
  assertPrinted(await machine.run(commands), out);
  assert.deepEqual(await machine.run(commands), { status: 0, out, said: "" });
  assert.equal(site.requests.length, 4);
});

test("a download is used only if it has its pinned digest", async () => {
  const address = "nodejs.org/dist/v22.20.0/node-v22.20.0-linux-x64.tar.gz";
  machine.has({ npm: "" });
  machine.canDownload(address, { "bin/node": "echo v22.20.0" });
  assertFailed(await machine.run("need_node"), `refused ${address}`);

  const digest = createHash("sha256").update(gzipSync(readFileSync(join(site.folder, address)))).digest("hex");
  writeFileSync(join(machine.home, "digests"), `${digest}  ${address}\n`);
  assertPrinted(await machine.run("DIGESTS=$HOME/digests; need_node; version_of node"), "22.20.0");
});

for (const trouble of ["is missing", "does not run", "is forbidden"]) {
  test(`wasm-bindgen is compiled if its download ${trouble}`, async () => {
    const install = `while [ "$1" != --root ]; do shift; done; mkdir -p "$2/bin"; cd "$2/bin"; echo "echo ${BINDGEN}" >wasm-bindgen; chmod +x *`;
    machine.has({ "wasm-bindgen": "exit 1", cargo: install });
    if (trouble === "does not run") {
      machine.canDownload("broken", { "wasm-bindgen": "exit 1" });
      site.quirk = () => ({ file: "broken" });
    }
    const result = await machine.run("need_build_tools; version_of wasm-bindgen", trouble === "is forbidden" ? { RECKON_DOWNLOADS: "off" } : {});
    assertPrinted(result, BINDGEN, "it is compiled");
    assert.equal(site.requests.length, trouble === "is forbidden" ? 0 : 1);
  });
}

test("rustup adds the tested Rust beside one that is too old to build with, or too new to test with", async () => {
  writeScript(join(machine.home, "toolchain/bin/rustc"), rustc("1.96.0"));
  machine.has({ cargo: "", rustup: `case $1 in run) echo "$HOME/toolchain" ;; *) echo "rustup $*" ;; esac` });
  for (const [version, need] of [["1.63.0", "need_rust"], ["1.99.0", "need_tested_rust"]]) {
    machine.has({ rustc: rustc(version) });
    const result = await machine.run(`${need}; version_of rustc`, { RECKON_TOOLS: join(machine.home, version) });
    assertPrinted(result, "1.96.0", "rustup toolchain install 1.96.0");
  }
});

test("a tool that cannot be had is named at once, with its version", async () => {
  machine.has({ "wasm-opt": "echo wasm-opt version 108", node: "echo v18.20.4" });
  assertFailed(await machine.run("need_build_tools"), "install wasm-opt 121 or later");
  assertFailed(await machine.run("need_node"), "install Node 20.19 or later");
  machine.has({ rustc: rustc("1.63.0") });
  assertFailed(await machine.run("need_rust"), "install Rust 1.");
  machine.has({ uname: "echo MINGW64_NT-10.0 x86_64" });
  assertFailed(await machine.run("true"), "Linux, macOS and WSL");
});

test("on macOS, Chrome is found in Applications and the optional tools may be missing", async () => {
  const chrome = join(machine.home, "Applications/Google Chrome.app/Contents/MacOS/Google Chrome");
  writeScript(chrome, "");
  machine.has({ uname: "echo Darwin arm64" });
  assert.deepEqual(await machine.run('need_browsers; want_optional_tools; echo "$CHROMIUM"'), { status: 0, out: chrome, said: "" });
});

test("Trunk gets NO_COLOR in the only form that it accepts", async () => {
  const show = 'echo "${NO_COLOR-unset}"';
  assert.equal((await machine.run(show, { NO_COLOR: "1" })).out, "true");
  assert.equal((await machine.run(show, { NO_COLOR: "" })).out, "unset");
});
