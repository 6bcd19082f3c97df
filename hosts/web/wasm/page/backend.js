// Sends requests to the WebAssembly module, in workers. The build puts this file in the place of page/backend.js.

import { download } from "./download.js";

/** @type {WebAssembly.Module} */
let module;
/** The worker's script, in memory, so that a new worker needs no network. */
let script = "";

export async function connect() {
  const [wasm, worker] = await Promise.all([download("thimble.wasm"), download("worker.js")]);
  module = await WebAssembly.compile(await wasm.arrayBuffer());
  script = URL.createObjectURL(new Blob([await worker.text()], { type: "text/javascript" }));
}

export class Channel {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {PromiseWithResolvers<string>[]} The worker answers in order. */
  #waiting = [];
  #isStoppable;

  /** @param {{isStoppable: boolean}} options Whether an unwanted search is ended, with its worker. */
  constructor({ isStoppable }) {
    this.#isStoppable = isStoppable;
  }

  /**
   * Resolves to the answer's JSON, or rejects with the engine's message.
   * @param {string} request
   * @param {AbortSignal} signal
   */
  async send(request, signal) {
    const answer = /** @type {PromiseWithResolvers<string>} */ (Promise.withResolvers());
    this.#waiting.push(answer);
    this.#worker ??= this.#start();
    this.#worker.postMessage({ module, request });
    const stop = () => this.#stop(signal.reason);
    if (this.#isStoppable) signal.addEventListener("abort", stop);
    return answer.promise.finally(() => signal.removeEventListener("abort", stop));
  }

  /**
   * Ends the work in progress. The next request gets a new worker.
   * @param {Error} reason
   */
  #stop(reason) {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const answer of this.#waiting.splice(0)) answer.reject(reason);
  }

  #start() {
    const worker = new Worker(script);
    worker.onmessage = (/** @type {MessageEvent<{failed: boolean, text: string}>} */ { data }) => {
      const answer = worker === this.#worker ? this.#waiting.shift() : undefined;
      if (data.failed) answer?.reject(new Error(data.text));
      else answer?.resolve(data.text);
    };
    worker.onerror = (event) => this.#stop(new Error(event.message ?? "the worker could not start"));
    return worker;
  }
}
