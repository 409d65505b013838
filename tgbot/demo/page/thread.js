// The scrolling list of a chat. Only the messages that have changed are drawn again.

import { drawMessage } from "./messages.js";
import { formatTime } from "./words.js";

const NEAR_THE_END = 60;

export class Thread {
  constructor(root, phone) {
    this.phone = phone;
    this.list = root.querySelector(".thread");
    this.latest = root.querySelector(".latest");
    this.rows = new Map();
    this.following = true;
    this.list.addEventListener("scroll", () => this.noteScroll());
    this.latest.addEventListener("click", () => this.toEnd());
    new ResizeObserver(() => this.following && this.toEnd()).observe(this.list);
  }

  clear() {
    this.markRead();
    this.rows.clear();
    this.list.replaceChildren();
    this.following = true;
  }

  // Returns how many of the messages are new, and would make a phone ring.
  // `fromUnread`: stop at the first of them, or a card would go by unseen above its prompts.
  show(messages, zone, fromUnread) {
    const gone = new Set(this.rows.keys());
    let rings = 0;
    let changed = false;
    let grew = false;
    messages.forEach((message, index) => {
      gone.delete(message.id);
      const place = this.placeOf(message, messages[index - 1], zone);
      const fingerprint = JSON.stringify([message, place]);
      const old = this.rows.get(message.id);
      if (old?.fingerprint === fingerprint) return;
      const node = drawMessage(message, place, this.phone);
      if (old) old.node.replaceWith(node);
      else this.list.append(node);
      if (!old && !message.own && !message.notice && !message.silent) rings += 1;
      if (!old && fromUnread) [grew, this.firstUnread] = [true, this.firstUnread ?? message.id];
      this.rows.set(message.id, { node, fingerprint });
      changed = true;
    });
    for (const id of gone) {
      this.rows.get(id).node.remove();
      this.rows.delete(id);
    }
    if (grew) this.scrollTo(this.firstUnread);
    else if (changed && this.following) this.toEnd();
    return rings;
  }

  placeOf(message, previous, zone) {
    const dayOf = (each) => formatTime("day", each.date, zone);
    const newDay = !previous || dayOf(previous) !== dayOf(message);
    const continues = !newDay && !previous.notice && previous.author === message.author;
    return { zone, newDay, signed: this.phone.side === "group" && !message.own && !continues };
  }

  markRead() {
    this.firstUnread = null;
  }

  scrollTo(id) {
    const node = this.rows.get(id)?.node;
    this.list.scrollTop = node ? node.offsetTop - 8 : this.list.scrollHeight;
    this.noteScroll();
    return node;
  }

  reveal(id) {
    this.scrollTo(id)?.animate({ backgroundColor: ["#ffffff55", "#ffffff00"] }, 1200);
  }

  toEnd() {
    this.list.scrollTop = this.list.scrollHeight;
    this.following = this.latest.hidden = true;
  }

  noteScroll() {
    const { scrollHeight, scrollTop, clientHeight } = this.list;
    this.following = this.latest.hidden = scrollHeight - scrollTop - clientHeight < NEAR_THE_END;
  }
}
