// One message, with its keyboard.

import { button, element, label } from "./dom.js";
import { formatted } from "./entities.js";
import { formatSize, formatTime, words } from "./words.js";

const COLOURS = 7;
const REACTIONS = ["👍", "🤔", "🔥"];
const TALLEST_PICTURE = 300;

// `place` says where it stands in its thread: { zone, newDay, signed }.
export function drawMessage(message, place, phone) {
  const day = place.newDay && element("p", "notice day", formatTime("day", message.date, place.zone));
  if (message.notice) return element("div", "row", day, element("p", "notice", message.notice));
  const bubble = element(
    "div",
    "bubble",
    place.signed && signature(message),
    message.quote && quotation(message.quote, phone),
    message.file && attachment(message.file),
    element("span", "text", ...formatted(message.text, message.entities ?? [], phone)),
    message.reactions?.length && element("br"),
    ...(message.reactions ?? []).map((each) => reaction(each, message, phone)),
    element("time", "", message.edited && `${words.edited} `, formatTime("hour", message.date, place.zone)),
  );
  const rows = (message.keyboard ?? []).map((row) =>
    element("div", "keys", ...row.map((each) => key(each, message, phone))),
  );
  const article = element("article", message.own ? "own" : "", bubble, ...rows, tools(message, phone));
  article.tabIndex = -1; // with no pointer to hover, a tap brings its tools
  article.classList.toggle("wide", rows.length > 0);
  return element("div", "row", day, article);
}

function tools(message, phone) {
  const react = (emoji) => label(button("react", () => phone.react(message.id, emoji), emoji), `${words.react} ${emoji}`);
  return element(
    "div",
    "tools",
    ...REACTIONS.map(react),
    message.own && label(button("edit", () => phone.composer.edit(message), "✎"), words.edit),
    label(button("reply", () => phone.composer.replyTo(message), "↩"), words.reply),
  );
}

function reaction({ emoji, count, own }, message, phone) {
  const made = button("reaction", () => phone.react(message.id, emoji), emoji, count > 1 && ` ${count}`);
  made.setAttribute("aria-pressed", own);
  return made;
}

function signature(message) {
  const colour = [...message.author].reduce((sum, letter) => sum + letter.codePointAt(0), 0) % COLOURS;
  const role = message.bot ? words.bot : message.computer && `🤖 ${words.computer}`;
  return element(
    "p",
    "author",
    element("b", message.bot ? "" : `colour-${colour}`, message.author),
    role && element("small", "", role),
  );
}

function quotation(quote, phone) {
  const parts = [element("b", "", quote.author), element("span", "", quote.text)];
  return button("quote", () => phone.thread.reveal(quote.id), ...parts);
}

function attachment({ url, name, size, photo, veiled, opens }) {
  const link = (className, fields, ...children) => Object.assign(element("a", className, ...children), fields);
  if (photo) {
    const image = Object.assign(new Image(photo.width, photo.height), { src: url, alt: words.photo });
    image.style.width = `${photo.width * Math.min(1, TALLEST_PICTURE / photo.height)}px`;
    const shown = link("photo", { href: url, target: "_blank" }, image);
    if (!veiled) return shown;
    const veil = label(button("photo veiled", () => veil.replaceWith(shown), image.cloneNode()), words.unveil);
    return veil;
  }
  const saving = { href: url, download: name };
  const about = [element("b", "", name), element("small", "", formatSize(size))];
  return element(
    "div",
    "document",
    label(link("icon", saving, "↓"), words.download),
    link("name", opens ? { href: `${url}?open`, target: "_blank" } : saving, ...about),
  );
}

function key({ text, style, url, callback_data: data, copy_text: copy }, message, phone) {
  const press = () => {
    if (url) return phone.follow(url);
    return copy ? phone.copy(copy.text) : phone.tap(message.id, data);
  };
  return button(`key ${style ?? ""} ${url ? "outward" : ""}`, press, text);
}
