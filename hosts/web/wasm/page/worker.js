// Runs the WebAssembly module. It imports nothing, so that it can be started again from memory.

/** @import { Exports } from "./module.js" */

/** @type {Exports | undefined} */
let core;

self.onmessage = (/** @type {MessageEvent<{module: WebAssembly.Module, request: string}>} */ event) => {
  const host = { milliseconds: () => performance.now() };
  core ??= /** @type {Exports} */ (new WebAssembly.Instance(event.data.module, { host }).exports);
  const { memory, thimble_buffer, thimble_answer } = core;
  const buffer = (/** @type {number} */ length) => {
    // Making room may grow the memory, which replaces `memory.buffer`.
    const address = thimble_buffer(length);
    return new Uint8Array(memory.buffer, address, length);
  };
  const request = new TextEncoder().encode(event.data.request);
  buffer(request.length).set(request);
  const length = thimble_answer();
  self.postMessage({ failed: length < 0, text: new TextDecoder().decode(buffer(Math.abs(length))) });
};
