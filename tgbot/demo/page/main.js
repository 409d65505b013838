// What surrounds the two phones: the clock, the seat, the tabs, and the link to the demo.

import { setText } from "./dom.js";
import { showTimesLeft } from "./entities.js";
import { Phone } from "./phone.js";
import { formatTime, language, translate, words } from "./words.js";

const FRAME_MILLISECONDS = 120;

const part = (selector) => document.querySelector(selector);
const phones = { group: new Phone("group", act), private: new Phone("private", act) };
const unread = { group: 0, private: 0 };
const seats = part("#seat select");
let state = null;
let pendingActions = 0;
let watching = new AbortController();

async function act(action) {
  pendingActions += 1;
  phones.private.thread.markRead();
  watching.abort();
  document.body.setAttribute("aria-busy", true);
  try {
    const body = JSON.stringify({ seat: state.seat, ...action });
    const response = await fetch("action", { method: "POST", body });
    const answer = await response.json();
    if (answer.opened) openTab("private");
    return answer;
  } catch {
    return { toast: words.gone, refused: true };
  } finally {
    pendingActions -= 1;
    watching.abort();
  }
}

function move(mode) {
  for (const phone of Object.values(phones)) phone.thread.toEnd();
  return act({ kind: "clock", mode });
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
  state.seats.forEach(({ id, name, computer, dead }, index) => {
    const notes = [computer ? words.computer : words.you, dead && words.dead].filter(Boolean);
    seats.options[index] ??= new Option("", id);
    setText(seats.options[index], `${name} (${notes.join(", ")})`);
  });
}

function showClock() {
  const { now, zone, mode, running } = state;
  setText(part("#now"), `${formatTime("day", now, zone)} · ${formatTime("hour", now, zone)}`);
  setText(part("#phase"), state.phase);
  setText(part("#zone"), zone.replaceAll("_", " "));
  setText(part("#play"), mode === "playing" ? words.halt : words.play);
  part("#skip").disabled = !running || mode !== "still";
  part("#play").disabled = !running;
}

function show(next) {
  const isNewSeat = next.seat !== state?.seat;
  const isReading = !isNewSeat && state.mode !== "playing" && next.mode !== "playing";
  state = next;
  for (const [side, phone] of Object.entries(phones)) {
    if (isNewSeat) phone.clear();
    const rings = phone.show(state[side], state.zone, isReading && side === "private");
    unread[side] = isNewSeat ? 0 : unread[side] + rings;
  }
  showTimesLeft(state.now);
  setText(part("#hint"), state.hint);
  showSeats();
  showClock();
  showTabs();
  document.body.setAttribute("aria-busy", state.busy || pendingActions > 0);
}

async function watch() {
  let after = "";
  for (;;) {
    const { signal } = (watching = new AbortController());
    try {
      const query = new URLSearchParams({ seat: seats.value, after });
      show(await (await fetch(`state?${query}`, { signal })).json());
      await new Promise((resolve) => setTimeout(resolve, FRAME_MILLISECONDS));
    } catch (error) {
      if (!signal.aborted) throw error;
    }
    after = signal.aborted ? "" : state.revision;
  }
}

function showEnd() {
  setText(part("#hint"), words.gone);
  document.body.classList.add("gone");
  for (const control of document.querySelectorAll("#toolbar button, #toolbar select")) control.disabled = true;
}

document.documentElement.lang = language;
translate(document);
for (const side of Object.keys(phones)) part(`#tab-${side}`).addEventListener("click", () => openTab(side));
part("#skip").addEventListener("click", () => move("skipping"));
part("#play").addEventListener("click", () => move(state.mode === "playing" ? "still" : "playing"));
seats.addEventListener("change", () => {
  document.body.setAttribute("aria-busy", true);
  watching.abort();
});
await watch().finally(showEnd);
