/** What the generated `worker.js` defines. */
declare const wasm_bindgen: {
  (options: { module_or_path: string }): Promise<unknown>;
  handle(request: string): string | undefined;
};
