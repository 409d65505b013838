// Formatted text. Telegram counts offsets in UTF-16 units, as JavaScript does.

import { button, element } from "./dom.js";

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
      position = to;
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
  if (entity.type === "spoiler" || entity.type === "expandable_blockquote") {
    made.addEventListener("click", () => made.classList.toggle("open"));
  }
  return made;
}
