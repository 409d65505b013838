// Writing a message: its text, the message that it answers, its file, and the menu of commands.

import { button, element } from "./dom.js";
import { words } from "./words.js";

const LARGEST_FILE = 20 * 1024 * 1024;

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
    this.answered = this.file = null;
    this.picker.value = "";
    this.menu.hidden = true;
    this.showPending();
  }

  replyTo(message) {
    this.answered = message;
    this.showPending();
    this.field.focus();
  }

  attach(file) {
    const fits = file?.size > 0 && file.size <= LARGEST_FILE;
    if (file && !fits) this.phone.notify({ toast: words["bad-file"] });
    this.file = fits ? file : null;
    this.showPending();
    this.field.focus();
  }

  showPending() {
    const { file, answered } = this;
    const parts = [file && `📎 ${file.name}`, answered && `↩ ${answered.author} · ${answered.text}`];
    this.pending.firstElementChild.textContent = parts.filter(Boolean).join("  ");
    this.pending.hidden = !(file || answered);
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
    const { file, answered } = this;
    const text = this.field.value;
    if (!file && !text.trim()) return;
    this.field.value = "";
    this.reset();
    const extras = { reply_to: answered?.id, file: file && { name: file.name, data: await base64(file) } };
    const { refused } = await this.phone.say(text, extras);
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
