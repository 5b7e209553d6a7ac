// Makes the solver's workers, for src/app/browser/solver.rs. The page downloads their script and
// wasm once, and keeps them. It can then replace a worker with no network, or after the host has
// deleted this build.

const SCRIPT = new URL("worker.js", import.meta.url).href;
const WASM = new URL("worker_bg.wasm", import.meta.url).href;

let scriptAddress = SCRIPT;
/** @type {Promise<WebAssembly.Module | null> | undefined} */
let compiled;
keepScript("default");

/** @param {RequestCache} cache */
async function keepScript(cache) {
  try {
    const script = await (await fetch(SCRIPT, { cache })).blob();
    // A host may answer with a web page for a file that it lacks.
    if (script.type.includes("javascript")) scriptAddress = URL.createObjectURL(script);
  } catch (error) {
    console.error(error);
  }
}

/**
 * @param {RequestCache} cache
 * @returns {Promise<WebAssembly.Module | null>}
 */
async function compileWasm(cache) {
  try {
    const response = await fetch(WASM, { cache });
    return await WebAssembly.compile(await response.arrayBuffer());
  } catch (error) {
    console.error(error);
    return null;
  }
}

export function downloadSolver() {
  compiled ??= compileWasm("default");
  return compiled;
}

export function startWorker() {
  const isKept = scriptAddress !== SCRIPT;
  const worker = new Worker(scriptAddress);
  // The next worker starts the other way. A host's own content policy may refuse a kept script.
  worker.addEventListener("error", () => {
    if (isKept) scriptAddress = SCRIPT;
    else keepScript("reload");
  });
  compiled = downloadSolver().then((module) => module ?? compileWasm("reload"));
  compiled.then((module) => worker.postMessage(module));
  return worker;
}
