// Small helpers for building the page. Strings only ever become text nodes, never markup.

export const byId = (id) => document.getElementById(id);

export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element[name] = value;
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  element.append(...children.flat().filter((child) => child !== false && child != null));
  return element;
}

// Leaves a region alone unless it has changed, so that screen readers keep their place.
export function fill(region, ...children) {
  const draft = h("div", {}, ...children);
  if (draft.innerHTML === region.innerHTML) return;
  const focused = region.contains(document.activeElement) && document.activeElement.id;
  region.replaceChildren(...draft.childNodes);
  if (focused) byId(focused)?.focus({ preventScroll: true });
}

export function show(id, visible) {
  byId(id).hidden = !visible;
}

// Not `disabled`, which would throw the keyboard's focus away after every turn.
export function allow(element, allowed) {
  element.setAttribute("aria-disabled", !allowed);
}

export function onPress(element, action) {
  element.onclick = () => element.getAttribute("aria-disabled") !== "true" && action();
}

export function options(values, chosen) {
  return values.map((value) =>
    h("option", { value: String(value), selected: value === chosen }, words(value)),
  );
}

export function words(id) {
  const text = typeof id === "boolean" ? (id ? "yes" : "no") : id.replaceAll("_", " ");
  return text[0].toUpperCase() + text.slice(1);
}

let noticeTimer;

export function notice(text) {
  byId("notice").textContent = text;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => (byId("notice").textContent = ""), 8000);
}
