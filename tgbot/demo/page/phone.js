// One chat on one phone.

import { Composer } from "./composer.js";
import { setText } from "./dom.js";
import { Thread } from "./thread.js";
import { translate, words } from "./words.js";

const TOAST_MILLISECONDS = 3500;

export class Phone {
  // `act` sends an action to the demo, and resolves to its answer.
  constructor(side, act) {
    this.side = side;
    this.act = act;
    this.root = document.getElementById(side);
    this.root.append(document.getElementById("phone").content.cloneNode(true));
    translate(this.root);
    this.thread = new Thread(this.root, this);
    this.composer = new Composer(this.root, this);
    this.part(".pinned").addEventListener("click", () => this.thread.reveal(this.pinned));
    this.part(".alert button").addEventListener("click", () => (this.part(".alert").hidden = true));
  }

  part(selector) {
    return this.root.querySelector(selector);
  }

  clear() {
    this.thread.clear();
    this.composer.reset();
  }

  show(chat, zone, fromUnread) {
    setText(this.part(".avatar"), this.side === "group" ? "🍻" : "🌙");
    setText(this.part("h2"), chat.title);
    setText(this.part("header p"), chat.subtitle);
    const pinned = chat.messages.find((message) => message.id === chat.pinned);
    this.pinned = chat.pinned;
    this.part(".pinned").hidden = !pinned;
    setText(this.part(".pinned span"), (pinned?.preview ?? pinned?.text)?.split("\n")[0] ?? "");
    this.part(".empty").hidden = chat.messages.length > 0;
    this.composer.commands = chat.commands;
    return this.thread.show(chat.messages, zone, fromUnread);
  }

  say(text, extras) {
    this.thread.toEnd();
    return this.perform({ kind: "say", chat: this.side, text, ...extras });
  }

  edit(message, text) {
    return this.perform({ kind: "edit", chat: this.side, message, text });
  }

  react(message, emoji) {
    return this.perform({ kind: "react", chat: this.side, message, emoji });
  }

  tap(message, data) {
    return this.perform({ kind: "tap", chat: this.side, message, data });
  }

  follow(url) {
    return this.perform({ kind: "follow", url });
  }

  async copy(text) {
    await navigator.clipboard.writeText(text);
    this.notify({ toast: words.copied });
  }

  async perform(action) {
    const answer = await this.act(action);
    this.notify(answer);
    return answer;
  }

  notify({ toast, alert }) {
    if (!toast) return;
    if (alert) {
      this.part(".alert p").textContent = toast;
      this.part(".alert").hidden = false;
      this.part(".alert button").focus();
      return;
    }
    const shown = Object.assign(this.part(".toast"), { textContent: toast, hidden: false });
    clearTimeout(this.fading);
    this.fading = setTimeout(() => (shown.hidden = true), TOAST_MILLISECONDS);
  }
}
