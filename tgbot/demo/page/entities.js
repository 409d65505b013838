// Formatted text. Telegram counts offsets in UTF-16 units, as JavaScript does.

import { button, element, setText } from "./dom.js";
import { formatRelative, words } from "./words.js";

const TAGS = {
  bold: "b",
  italic: "i",
  underline: "u",
  strikethrough: "s",
  code: "code",
  pre: "pre",
  blockquote: "blockquote",
  expandable_blockquote: "blockquote",
};

const BLOCKS = ["pre", "blockquote"];

// The entities come sorted, the outermost first.
export function formatted(text, entities, phone) {
  const waiting = [...entities];

  function between(start, end) {
    const nodes = [];
    let position = start;
    while (waiting.length && waiting[0].offset < end) {
      const entity = waiting.shift();
      const from = Math.max(entity.offset, position);
      const to = Math.max(from, Math.min(entity.offset + entity.length, end));
      nodes.push(text.slice(position, from));
      nodes.push(wrap(entity, text.slice(from, to), between(from, to), phone));
      // A block ends its own line.
      position = BLOCKS.includes(TAGS[entity.type]) && to < end && text[to] === "\n" ? to + 1 : to;
    }
    return [...nodes, text.slice(position, end)];
  }

  return between(0, text.length);
}

function wrap(entity, text, children, phone) {
  if (entity.type === "bot_command") return button("link", () => phone.say(text), ...children);
  if (entity.type === "url" || entity.type === "text_link") {
    return button("link", () => phone.follow(entity.url ?? text), ...children);
  }
  const made = element(TAGS[entity.type] ?? "span", entity.type, ...children);
  if (entity.type === "date_time" && entity.date_time_format === "r") made.dataset.moment = entity.unix_time;
  if (entity.type === "spoiler") onPress(made, words.unveil, () => unveil(made));
  if (entity.type === "expandable_blockquote") {
    made.replaceChildren(element("span", "", ...children));
    onPress(made, words.unfold, () => made.classList.toggle("open"));
  }
  return made;
}

function onPress(target, title, react) {
  Object.assign(target, { title, tabIndex: 0 });
  target.addEventListener("click", (event) => event.target.closest("button") || react());
  target.addEventListener("keydown", (event) => event.key === "Enter" && event.target === target && react());
}

// One tap shows all that a message hides.
function unveil(spoiler) {
  for (const each of spoiler.closest(".bubble").querySelectorAll(".spoiler")) {
    each.classList.add("open");
    each.removeAttribute("title");
  }
}

// A phone counts these down by itself, with no edit.
export function showTimesLeft(now) {
  for (const each of document.querySelectorAll("[data-moment]")) setText(each, formatRelative(each.dataset.moment - now));
}
