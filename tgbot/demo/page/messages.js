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

function attachment(file) {
  const link = element("a", file.photo ? "photo" : "document");
  link.href = file.url;
  if (file.photo) {
    const { width, height } = file.photo;
    link.target = "_blank";
    link.append(Object.assign(new Image(width, height), { src: file.url, alt: words.photo }));
  } else {
    link.download = file.name;
    const about = [element("b", "", file.name), element("small", "", formatSize(file.size))];
    link.append(element("span", "icon", "↓"), element("span", "", ...about));
  }
  return link;
}

function key({ text, style, url, callback_data: data, copy_text: copy }, message, phone) {
  const press = () => {
    if (url) return phone.follow(url);
    return copy ? phone.copy(copy.text) : phone.tap(message.id, data);
  };
  return button(`key ${style ?? ""} ${url ? "outward" : ""}`, press, text);
}
