// Every element is made here, from nodes and strings: a string is always text, never markup.

export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children.filter(Boolean));
  return made;
}

export function button(className, onClick, ...children) {
  const made = element("button", className, ...children);
  made.type = "button";
  made.addEventListener("click", onClick);
  return made;
}

export function label(target, text) {
  target.setAttribute("aria-label", text);
  target[target.matches("textarea") ? "placeholder" : "title"] = text;
  return target;
}

// Writing the same text again would drop a selection, and make a screen reader repeat it.
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}
