// Sends requests to `thimble web`. The static site has wasm/page/backend.js in the place of this file.

/** The server that sent the page is ready already. */
export async function connect() {}

export class Channel {
  /** @param {{isStoppable: boolean}} _ The server can stop any search, and loses nothing by it. */
  // biome-ignore lint/complexity/noUselessConstructor: both backends are made alike.
  constructor(_) {}

  /**
   * Resolves to the answer's JSON, or rejects with the engine's message.
   * @param {string} request
   * @param {AbortSignal} signal
   */
  async send(request, signal) {
    const address = new URL("ask", import.meta.url);
    const response = await fetch(address, { method: "POST", body: request, signal }).catch(() => {
      throw new Error("Thimble does not answer. Is `thimble web` still running?");
    });
    const text = await response.text();
    if (!response.ok) throw new Error(text);
    return text;
  }
}
