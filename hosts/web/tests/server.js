// Starts one of the project's own servers on loopback.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

/** `THIMBLE_BINARY` names a `thimble` command. Without it, the static site that `build` made is served. */
const binary = process.env.THIMBLE_BINARY;
export const isStatic = !binary;

const site = fileURLToPath(new URL("../target/site", import.meta.url));
const server = binary
  ? spawn(binary, ["web", "--port", "0", "--no-open"])
  : spawn("python3", ["-u", "-m", "http.server", "--bind", "127.0.0.1", "--directory", site, "0"]);
process.on("exit", stopServer);

export const origin = await addressOfServer();

export function stopServer() {
  server.kill();
}

async function addressOfServer() {
  let log = "";
  server.stderr.on("data", (text) => {
    log += text;
  });
  for await (const line of createInterface(server.stdout)) {
    const address = line.match(/http:\/\/127\.0\.0\.1:\d+/);
    if (address) return address[0];
  }
  throw new Error(`the server did not start:\n${log}`);
}
