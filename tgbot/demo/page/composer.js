// Writing a message: its text, the message that it answers, its file, and the menu of commands.
// The same field edits a message.

import { button, element } from "./dom.js";
import { words } from "./words.js";

const LARGEST_FILE = 20 * 1024 * 1024;
const KINDS = { "image/png": "photo", "image/jpeg": "photo", "image/gif": "animation" };

export class Composer {
  constructor(root, phone) {
    this.phone = phone;
    this.field = root.querySelector("textarea");
    this.picker = root.querySelector("input");
    this.pending = root.querySelector(".pending");
    this.menu = root.querySelector(".menu");
    this.commands = [];
    const on = (selector, type, react) => root.querySelector(selector).addEventListener(type, react);
    on("form", "submit", (event) => this.send(event));
    on("textarea", "keydown", (event) => {
      if (event.key === "Enter" && !event.shiftKey && !event.isComposing) this.send(event);
      if (event.key === "Escape") this.menu.hidden = true;
    });
    on("textarea", "input", () => this.suggest(this.field.value));
    on(".commands", "click", () => this.suggest(this.menu.hidden ? "/" : ""));
    on(".attach", "click", () => this.picker.click());
    on("input", "change", () => this.attach(this.picker.files[0]));
    on(".pending button", "click", () => this.reset());
  }

  reset() {
    if (this.edited) this.field.value = "";
    this.answered = this.file = this.edited = null;
    this.picker.value = "";
    this.menu.hidden = true;
    this.showPending();
  }

  edit(message) {
    this.reset();
    this.edited = message;
    this.field.value = message.text;
    this.showPending();
    this.field.focus();
  }

  replyTo(message) {
    if (this.edited) this.reset();
    this.answered = message;
    this.showPending();
    this.field.focus();
  }

  attach(file) {
    const fits = file?.size > 0 && file.size <= LARGEST_FILE;
    if (file && !fits) this.phone.notify({ toast: words["bad-file"] });
    if (this.edited) this.reset();
    this.file = fits ? file : null;
    this.showPending();
    this.field.focus();
  }

  showPending() {
    const { file, answered, edited } = this;
    const parts = [
      edited && `✎ ${words.edit} · ${edited.text}`,
      file && `${KINDS[file.type] ? "🖼" : "📎"} ${file.name}`,
      answered && `↩ ${answered.author} · ${answered.preview ?? answered.text}`,
    ];
    this.pending.firstElementChild.textContent = parts.filter(Boolean).join("  ");
    this.pending.hidden = !parts.some(Boolean);
  }

  suggest(typed) {
    const fitting = this.commands.filter(([name]) => typed && `/${name}`.startsWith(typed));
    const entry = ([name, description]) => {
      const choose = () => {
        this.field.value = `/${name}`;
        this.send();
      };
      return button("", choose, element("b", "", `/${name}`), description);
    };
    this.menu.replaceChildren(...fitting.map(entry));
    this.menu.hidden = !fitting.length;
  }

  async send(event) {
    event?.preventDefault();
    const { file, answered, edited } = this;
    const text = this.field.value;
    if (!file && !edited?.file && !text.trim()) return;
    this.field.value = "";
    this.reset();
    const sent = file && { name: file.name, kind: KINDS[file.type], data: await base64(file) };
    const extras = { reply_to: answered?.id, file: sent };
    const { refused } = await (edited ? this.phone.edit(edited.id, text) : this.phone.say(text, extras));
    if (refused) this.field.value ||= text;
  }
}

function base64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.slice(reader.result.lastIndexOf(",") + 1));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
