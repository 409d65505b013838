// One message, with its keyboard.

import { button, element, label } from "./dom.js";
import { formatted } from "./entities.js";
import { formatSize, formatTime, words } from "./words.js";

const COLOURS = 7;

// `place` says where it stands in its thread: { zone, newDay, signed }.
export function drawMessage(message, place, phone) {
  const day = place.newDay && element("p", "notice day", formatTime("day", message.date, place.zone));
  if (message.notice) return element("div", "row", day, element("p", "notice", message.notice));
  const reply = label(button("reply", () => phone.composer.replyTo(message), "↩"), words.reply);
  const bubble = element(
    "div",
    "bubble",
    place.signed && signature(message),
    message.quote && quotation(message.quote, phone),
    message.file && attachment(message.file),
    element("span", "text", ...formatted(message.text, message.entities ?? [], phone)),
    message.reactions?.length && element("br"),
    ...(message.reactions ?? []).map((emoji) => element("span", "reaction", emoji)),
    element("time", "", formatTime("hour", message.date, place.zone)),
  );
  const rows = (message.keyboard ?? []).map((row) =>
    element("div", "keys", ...row.map((each) => key(each, message, phone))),
  );
  const article = element("article", message.own ? "own" : "", bubble, ...rows, reply);
  article.classList.toggle("wide", rows.length > 0);
  return element("div", "row", day, article);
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

function attachment({ url, name, size, photo, opens }) {
  const link = (className, fields, ...children) => Object.assign(element("a", className, ...children), fields);
  if (photo) {
    const image = Object.assign(new Image(photo.width, photo.height), { src: url, alt: words.photo });
    return link("photo", { href: url, target: "_blank" }, image);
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
