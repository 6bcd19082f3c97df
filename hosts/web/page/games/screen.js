// A game against an agent: whose turn it is, and what each control does. The core says which moves there are.

/** @import { Address } from "../address.js" */
/** @import { GameName, Move, View } from "./protocol.js" */
/** @import { TableKind } from "./table.js" */

import { Activity, pause } from "../activity.js";
import { copyOfTemplate, enable, find, findButton } from "../dom.js";
import { rules } from "../engine.js";
import { Analysis } from "./analysis.js";
import { Game, USUAL_SETUP } from "./game.js";
import { holdsLink, noteIfInPlay, readLink, wasInPlay, writeLink } from "./link.js";
import { OwnGame } from "./own.js";
import { Prompt } from "./prompt.js";
import { RecordList } from "./record.js";
import { Settings } from "./settings.js";
import { WipedGame } from "./wiped.js";
import { advice, deed, ending, headline } from "./words.js";

/** An agent waits at least this long, so that one move can be told from the next. */
const BEAT_MILLISECONDS = 300;

export class GameScreen {
  #game;
  /** Whether the game was loaded or stepped through, and not played. Then the agent waits to be asked. */
  #isHeld = false;
  /** @type {View | undefined} */
  #view;
  #section;
  #address;
  #activity;
  #table;
  #prompt;
  #settings;
  #record;
  #own;
  #analysis;
  #wiped;

  /**
   * @param {GameName} name
   * @param {TableKind} Table
   * @param {HTMLElement} section
   * @param {Address} address
   */
  constructor(name, Table, section, address) {
    find(section, ".panel", HTMLElement).prepend(copyOfTemplate("game-panel"));
    find(section, ".keys", HTMLElement).append(copyOfTemplate("game-keys"));
    this.#game = new Game(name, USUAL_SETUP);
    this.#section = section;
    this.#address = address;
    this.#activity = new Activity(section);
    this.#table = new Table(find(section, ".stage", HTMLElement), {
      play: (move) => this.#play(move),
      propose: (move) => this.#propose(move),
    });
    this.#prompt = new Prompt(section, this.#table);
    this.#wiped = new WipedGame(section, (game) => this.#hold(game, "The game is back."));
    this.#record = new RecordList(section, (game) => this.#hold(game));
    this.#own = new OwnGame(section, {
      game: () => this.#game,
      load: (game, news) => this.#hold(game, news),
    });
    this.#analysis = new Analysis(section, this.#table, () => address.replace(writeLink(this.#link)));
    this.#settings = new Settings(section, {
      // A game that is over was played by those who were chosen before.
      players: () => this.#goTo(this.#game, this.#isHeld || this.#view?.legal.length === 0),
      setup: (change) => this.#goTo(new Game(name, { ...this.#game.setup, ...change })),
    });
    this.#button("new").onclick = () => this.#goTo(this.#game.withRecord([]));
    this.#button("undo").onclick = () => this.#undo();
    this.#button("hint").onclick = () => this.#activity.run((signal) => this.#hint(signal));
  }

  /** @param {URLSearchParams} position */
  enter(position) {
    this.#activity.run(async (signal) => {
      if (this.#view && holdsLink(position, this.#link)) return this.#playOn("", signal);
      this.#offer([]);
      const { link, faults, unreadMoves } = await readLink(this.#game.name, position, signal);
      this.#replaceGame(link.game);
      this.#settings.players = link.players;
      this.#analysis.isOn = link.showsWorths;
      this.#isHeld = (link.game.record.length > 0 && !wasInPlay(link)) || faults.length > 0;
      if (unreadMoves) this.#own.offer(unreadMoves);
      await this.#playOn(faults.length > 0 ? `In the address: ${faults.join("; ")}.` : "", signal);
    });
  }

  leave() {
    this.#activity.stop();
    this.#own.leave();
    this.#offer([]);
  }

  /**
   * The keys of the legend lead to the table, also from a menu, which would take them for a choice.
   * Else a following Enter would press the button that was last clicked.
   * @param {string} key
   */
  press(key) {
    const isInMenu = document.activeElement instanceof HTMLSelectElement;
    const isForTable = /^(Arrow|\d$)/.test(key) || (key === "Enter" && isInMenu);
    if (isForTable) this.#table.focus();
    return isForTable;
  }

  get #link() {
    return { game: this.#game, players: this.#settings.players, showsWorths: this.#analysis.isOn };
  }

  get #lastOwnMove() {
    return this.#game.played.findLastIndex((move) => this.#settings.isPerson(move.side));
  }

  /** @param {string} name */
  #button(name) {
    return findButton(this.#section, name);
  }

  /** @param {Move} move */
  #play(move) {
    this.#goTo(this.#game.withRecord([...this.#game.played, move]));
  }

  #undo() {
    this.#goTo(this.#game.withRecord(this.#game.record.slice(0, Math.max(0, this.#lastOwnMove))));
  }

  /**
   * @param {Game} game
   * @param {string} news
   */
  #hold(game, news = "") {
    this.#goTo(game, true, news);
  }

  /**
   * @param {Game} game
   * @param {boolean} isHeld
   * @param {string} news What the status is to say.
   */
  #goTo(game, isHeld = false, news = "") {
    const wipes = this.#replaceGame(game);
    this.#isHeld = isHeld;
    this.#address[wipes ? "push" : "replace"](writeLink(this.#link));
    this.#activity.run((signal) => this.#playOn(news, signal));
  }

  /**
   * Returns whether that wipes something. The agent's opening alone does not count.
   * @param {Game} game
   */
  #replaceGame(game) {
    const old = this.#game;
    const hasOwnMove = old.record.some((move) => this.#isHeld || this.#settings.isPerson(move.side));
    const wipes = hasOwnMove && !old.isPartOf(game);
    if (wipes) this.#wiped.keep(old);
    this.#game = game;
    return wipes;
  }

  /**
   * Shows the game, and lets the agent move until it is a person's turn.
   * @param {string} news
   * @param {AbortSignal} signal
   */
  async #playOn(news, signal) {
    this.#offer([]);
    noteIfInPlay(this.#link, !this.#isHeld);
    let view = await this.#show(signal);
    this.#say(view, news);
    const { agent, seconds } = this.#settings.players;
    while (agent !== "human" && this.#isAgentsTurn(view) && !this.#isHeld) {
      const [decision] = await Promise.all([
        this.#game.consult(agent, seconds, signal),
        pause(BEAT_MILLISECONDS, signal).then(() => this.#table.settled?.()),
      ]);
      signal.throwIfAborted();
      this.#game = this.#game.withRecord([...this.#game.record, decision.move]);
      this.#address.replace(writeLink(this.#link));
      view = await this.#show(signal);
      this.#say(view, deed(decision, view));
    }
    this.#offer(view.legal);
  }

  /** @param {View} view */
  #isAgentsTurn({ legal, turn }) {
    return legal.length > 0 && !this.#settings.isPerson(turn);
  }

  /** @param {Move[]} legal */
  #offer(legal) {
    const isOpen = legal.length > 0;
    enable(this.#button("hint"), isOpen);
    this.#table.offer(legal);
    this.#analysis.follow(isOpen ? this.#game.position : null);
    if (isOpen) this.#propose(null);
    else this.#prompt.hide();
  }

  /** @param {Move | null} move One that awaits confirmation. Without one, a held agent awaits its turn. */
  #propose(move) {
    const view = this.#view;
    if (move) {
      this.#prompt.confirm(move, this.#analysis.worthOf(move.name), () => this.#play(move));
    } else if (view && this.#isHeld && this.#isAgentsTurn(view)) {
      const release = () => this.#goTo(this.#game.withRecord(this.#game.played));
      this.#prompt.show(`Let ${view.sides[view.turn]} move`, release);
    } else {
      this.#prompt.hide();
    }
  }

  /** @param {AbortSignal} signal */
  async #show(signal) {
    this.#record.show(this.#game);
    enable(this.#button("undo"), this.#lastOwnMove >= 0);
    const view = await rules.ask("game view", this.#game.position, signal);
    const isNextMove = view.played.length === (this.#view?.played.length ?? Number.NaN) + 1;
    this.#view = view;
    this.#settings.show(view);
    this.#own.show(view);
    const focused = document.activeElement;
    this.#table.show(view, isNextMove);
    // A board of another size has new cells.
    if (focused && !focused.isConnected) this.#table.focus();
    this.#section.dataset.side = String(view.legal.length > 0 ? view.turn : (view.winner ?? ""));
    return view;
  }

  /**
   * @param {View} view
   * @param {string} news
   */
  #say(view, news) {
    const { agent, side } = this.#settings.players;
    // Who played a finished game that is held, nobody knows.
    const you = agent === "human" || (this.#isHeld && view.legal.length === 0) ? null : side;
    const isThinking = this.#isAgentsTurn(view) && !this.#isHeld;
    const { upto, record } = this.#game;
    const place = upto < record.length ? `After move ${upto} of ${record.length}.` : "";
    this.#activity.say(headline(view, you, isThinking), `${news} ${ending(view)}${place}`.trim());
  }

  /** @param {AbortSignal} signal */
  async #hint(signal) {
    const view = this.#view;
    if (!view) return;
    this.#say(view, "Looking for a hint…");
    const decision = await this.#game.consult("hard", this.#settings.players.seconds, signal);
    this.#table.hint(decision.move);
    this.#say(view, advice(decision, view));
  }
}
