// The desk around the two phones: the clock, the seat, the tabs, and the link to the demo.

import { setText } from "./dom.js";
import { Phone } from "./phone.js";
import { formatTime, language, translate, words } from "./words.js";

const FRAME_MILLISECONDS = 120;

const part = (selector) => document.querySelector(selector);
const phones = { group: new Phone("group", act), private: new Phone("private", act) };
const unread = { group: 0, private: 0 };
const seats = part("#seat select");
let scene = null;
let gestures = 0;
let watching = new AbortController();

async function act(gesture) {
  gestures += 1;
  phones.private.thread.markRead();
  watching.abort();
  document.body.setAttribute("aria-busy", true);
  try {
    const body = JSON.stringify({ seat: scene.seat, ...gesture });
    const response = await fetch("gesture", { method: "POST", body });
    const answer = await response.json();
    if (answer.opened) openTab("private");
    return answer;
  } catch {
    return { toast: words.gone, refused: true };
  } finally {
    gestures -= 1;
    watching.abort();
  }
}

function move(motion) {
  for (const phone of Object.values(phones)) phone.thread.toEnd();
  return act({ kind: "clock", motion });
}

function openTab(side) {
  unread[document.body.dataset.tab] = unread[side] = 0;
  document.body.dataset.tab = side;
  showTabs();
}

function showTabs() {
  for (const side of Object.keys(phones)) {
    const isOpen = document.body.dataset.tab === side;
    part(`#tab-${side}`).setAttribute("aria-pressed", isOpen);
    setText(part(`#tab-${side} .unread`), !isOpen && unread[side] ? String(unread[side]) : "");
  }
}

function showSeats() {
  scene.seats.forEach(({ id, name, computer, dead }, index) => {
    const notes = [computer ? words.computer : words.you, dead && words.dead].filter(Boolean);
    seats.options[index] ??= new Option("", id);
    setText(seats.options[index], `${name} (${notes.join(", ")})`);
  });
}

function showClock() {
  const { now, zone, motion, running } = scene;
  setText(part("#now"), `${formatTime("day", now, zone)} · ${formatTime("hour", now, zone)}`);
  setText(part("#phase"), scene.phase);
  setText(part("#zone"), zone.replaceAll("_", " "));
  setText(part("#play"), motion === "playing" ? words.halt : words.play);
  part("#skip").disabled = !running || motion !== "still";
  part("#play").disabled = !running;
}

function show(next) {
  const isNewSeat = next.seat !== scene?.seat;
  const isReading = !isNewSeat && scene.motion !== "playing" && next.motion !== "playing";
  scene = next;
  for (const [side, phone] of Object.entries(phones)) {
    if (isNewSeat) phone.clear();
    const rings = phone.show(scene[side], scene.zone, isReading && side === "private");
    unread[side] = isNewSeat ? 0 : unread[side] + rings;
  }
  setText(part("#hint"), scene.hint);
  showSeats();
  showClock();
  showTabs();
  document.body.setAttribute("aria-busy", scene.busy || gestures > 0);
}

async function watch() {
  let after = "";
  for (;;) {
    const { signal } = (watching = new AbortController());
    try {
      const query = new URLSearchParams({ seat: seats.value, after });
      show(await (await fetch(`scene?${query}`, { signal })).json());
      await new Promise((resolve) => setTimeout(resolve, FRAME_MILLISECONDS));
    } catch (error) {
      if (!signal.aborted) throw error;
    }
    after = signal.aborted ? "" : scene.revision;
  }
}

function showEnd() {
  setText(part("#hint"), words.gone);
  document.body.classList.add("gone");
  for (const control of document.querySelectorAll("#desk button, #desk select")) control.disabled = true;
}

document.documentElement.lang = language;
translate(document);
for (const side of Object.keys(phones)) part(`#tab-${side}`).addEventListener("click", () => openTab(side));
part("#skip").addEventListener("click", () => move("skipping"));
part("#play").addEventListener("click", () => move(scene.motion === "playing" ? "still" : "playing"));
seats.addEventListener("change", () => {
  document.body.setAttribute("aria-busy", true);
  watching.abort();
});
await watch().finally(showEnd);
