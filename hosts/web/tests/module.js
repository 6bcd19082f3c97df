// The WebAssembly module, with no browser. It has other copies of the searches than the command, which Rust tests.

/** @import { Move, View } from "../page/games/protocol.js" */
/** @import { Exports } from "../wasm/page/module.js" */

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { isStatic } from "./server.js";

/** Returns a function from a request to its answer. */
async function load() {
  const bytes = await readFile(new URL("../target/site/thimble.wasm", import.meta.url));
  const host = { milliseconds: () => performance.now() };
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes), { host });
  const core = /** @type {Exports} */ (exports);
  const buffer = (/** @type {number} */ length) => {
    const address = core.thimble_buffer(length);
    return Buffer.from(core.memory.buffer, address, length);
  };
  return (/** @type {string} */ request) => {
    buffer(Buffer.byteLength(request)).write(request);
    const length = core.thimble_answer();
    const text = buffer(Math.abs(length)).toString();
    assert.ok(length > 0, `${request}: ${text}`);
    return JSON.parse(text);
  };
}

test("in the module, every agent opens every game with a legal move", { skip: !isStatic }, async () => {
  const ask = await load();
  for (const position of ["gomoku 7", "gomoku 15", "connect4 7x6", "spin null", "nim 21"]) {
    /** @type {View} */
    const { agents, legal } = ask(`game view ${position}`);
    assert.ok(agents.length >= 7, position);
    for (const agent of agents) {
      /** @type {[Move]} */
      const [chosen] = ask(`game decide ${agent}:20 1 ${position}`);
      assert.ok(
        legal.some((move) => move.name === chosen.name),
        `${agent} in ${position}`,
      );
    }
  }
});
