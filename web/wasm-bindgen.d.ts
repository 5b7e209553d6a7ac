/** What the generated `worker.js` defines. */
declare const wasm_bindgen: {
  (options?: { module_or_path: WebAssembly.Module }): Promise<{ memory: WebAssembly.Memory }>;
  handle(request: Uint8Array): Uint8Array | undefined;
};
