// The page's words, and dates in its language.

import { label } from "./dom.js";

export const { language, words } = await (await fetch("words")).json();

const SHAPES = {
  day: { weekday: "long", day: "numeric", month: "long" },
  hour: { hour: "2-digit", minute: "2-digit", hourCycle: "h23" },
};
const formats = new Map();

export function formatTime(shape, seconds, timeZone) {
  const key = `${shape} ${timeZone}`;
  if (!formats.has(key)) {
    formats.set(key, new Intl.DateTimeFormat(language, { ...SHAPES[shape], timeZone }));
  }
  return formats.get(key).format(seconds * 1000);
}

const UNITS = { day: 86400, hour: 3600, minute: 60, second: 1 };
const relative = new Intl.RelativeTimeFormat(language);

export function formatRelative(seconds) {
  const [unit, length] = Object.entries(UNITS).find(([, each]) => Math.abs(seconds) >= each) ?? ["second", 1];
  return relative.format(Math.trunc(seconds / length), unit);
}

export function formatSize(bytes) {
  const [unit, size] = bytes < 1000 ? ["byte", bytes] : ["kilobyte", Math.round(bytes / 1000)];
  return size.toLocaleString(language, { style: "unit", unit });
}

export function translate(root) {
  for (const each of root.querySelectorAll("[data-text]")) each.textContent = words[each.dataset.text];
  for (const each of root.querySelectorAll("[data-label]")) label(each, words[each.dataset.label]);
}
