// Building the page. Strings only ever become text nodes, never markup.

const SVG_TAGS = ["svg", "rect"];
const HANDLERS = /** @type {const} */ (["onclick", "onchange", "onsubmit"]);

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {string} tag With any classes, as in `p.faint`.
 * @param {Record<string, any>} attributes
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split(".").filter(Boolean);
  const element = SVG_TAGS.includes(name)
    ? document.createElementNS("http://www.w3.org/2000/svg", name)
    : document.createElement(name);
  element.classList.add(...classes, ...(attributes.class ?? []).filter(Boolean));
  for (const [key, value] of Object.entries(attributes)) {
    if (typeof value === "function") Object.assign(element, { [key]: value });
    else if (key !== "class" && value != null && (value !== false || key.startsWith("aria-")))
      element.setAttribute(key, value);
  }
  element.append(...nodes(children));
  return element;
}

/** @param {Child} child @returns {(Node | string)[]} */
function nodes(child) {
  if (Array.isArray(child)) return child.flatMap(nodes);
  return child instanceof Node ? [child] : child === 0 || child ? [String(child)] : [];
}

/**
 * It is never `disabled`, which would throw the keyboard's focus away after every turn.
 * @param {Child} label
 * @param {(() => unknown) | false | undefined} action Without one, it cannot be pressed.
 * @param {Record<string, any>} attributes
 */
export function button(label, action, attributes = {}) {
  return h(
    "button",
    {
      type: "button",
      "aria-disabled": !action,
      onclick: action && (() => action()),
      ...attributes,
    },
    label,
  );
}

/** @param {Record<string, any>} attributes @param {[unknown, string][]} choices @param {unknown} chosen */
export function select(attributes, choices, chosen) {
  const option = (/** @type {[unknown, string]} */ [value, label]) =>
    h("option", { value: String(value), selected: String(value) === String(chosen) }, label);
  return h("select", attributes, choices.map(option));
}

/**
 * Make a region show these children. It keeps what elements it can, and with them the focus, what has
 * been typed, and a tap that is under way.
 * @param {Element} region
 * @param {Child[]} children
 */
export function draw(region, ...children) {
  patchChildren(region, h("div", {}, children));
}

/** @param {Element} shown @param {Element} wanted */
function patchChildren(shown, wanted) {
  const fresh = [...wanted.childNodes];
  const ids = new Set(fresh.map(kindOf));
  for (const old of [...shown.childNodes]) if (!ids.has(kindOf(old))) old.remove();
  fresh.forEach((node, place) => {
    const old = shown.childNodes[place];
    if (!old || kindOf(old) !== kindOf(node)) shown.insertBefore(node, old ?? null);
    else if (old instanceof Element && node instanceof Element) patch(old, node);
    else if (old.nodeValue !== node.nodeValue) old.nodeValue = node.nodeValue;
  });
  while (shown.childNodes.length > fresh.length) shown.lastChild?.remove();
}

/** @param {Node} node */
const kindOf = (node) => `${node.nodeName}#${node instanceof Element ? node.id : ""}`;

/** @param {any} shown @param {any} wanted */
function patch(shown, wanted) {
  for (const name of shown.getAttributeNames())
    if (!wanted.hasAttribute(name) && name !== "open") shown.removeAttribute(name);
  for (const { name, value } of wanted.attributes)
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  for (const name of HANDLERS) shown[name] = wanted[name];
  patchChildren(shown, wanted);
}
