// Loads the engine and the screens, and offers another try if that fails.

import { connect } from "./backend.js";
import { find, messageOf } from "./dom.js";
import { download } from "./download.js";
import { makers as games } from "./games/index.js";
import { watchInput } from "./input.js";
import { makers as paths } from "./paths/index.js";
import { makers as puzzle } from "./puzzle/index.js";
import { Screens } from "./screens.js";

/** The screens' sections, in the order of their links. */
const MARKUP = ["games/games.html", "puzzle/puzzle.html", "paths/paths.html"];

const loading = find(document, ".loading", HTMLElement);
const message = find(loading, "p", HTMLElement);
const retry = find(loading, "button", HTMLButtonElement);

async function start() {
  message.textContent = "Loading…";
  retry.hidden = true;
  try {
    const downloads = MARKUP.map(async (name) => (await download(name)).text());
    const [, ...markup] = await Promise.all([connect(), ...downloads]);
    loading.insertAdjacentHTML("afterend", markup.join(""));
  } catch (error) {
    message.textContent = `The page did not load: ${messageOf(error)}.`;
    retry.hidden = false;
    retry.focus();
    return;
  }
  loading.remove();
  watchInput(new Screens({ ...games, ...puzzle, ...paths }));
}

find(document, "h1 img", HTMLImageElement).src = find(document, "[rel=icon]", HTMLLinkElement).href;
find(loading, ".unstarted", HTMLElement).remove();
retry.onclick = start;
start();
