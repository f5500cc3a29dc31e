// Building the page. Strings always become text nodes; only `html`, which the server escapes, is parsed.

const HANDLERS = ["onclick", "oninput", "onchange", "onkeydown", "onsubmit", "onclose"];

/** h("button.primary", { onclick }, "Save"). Children may be nested lists, and false or null for none. */
export function h(selector, properties, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  const { html, value, checked, class: more, ...attributes } = properties ?? {};
  if (classes.length || more) element.className = [...classes, more || ""].join(" ").trim();
  if (html) element.innerHTML = html;
  element.append(...children.flat(Infinity).filter((each) => each || each === 0));
  for (const [name, each] of Object.entries(attributes)) {
    if (HANDLERS.includes(name)) element[name] = each;
    else if (name.startsWith("aria-") && each != null) element.setAttribute(name, each);
    else if (each || each === 0) element.setAttribute(name, each === true ? "" : each);
  }
  if (value !== undefined) element.value = value;
  if (checked !== undefined) element.checked = checked;
  return element;
}

/** Make `old` like `fresh` in place, so that focus, scrolling and a half-made click survive. */
export function morph(old, fresh) {
  if (fresh.unchanged) return;
  if (old.nodeName !== fresh.nodeName || old.id !== fresh.id) return old.replaceWith(fresh);
  if (old.nodeType === Node.TEXT_NODE) return void (old.data !== fresh.data && (old.data = fresh.data));
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === old.getAttribute(name)) continue; // what is open is the user's choice
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  old.inputs = fresh.inputs;
  for (const name of HANDLERS) old[name] = fresh[name];
  const { value, checked } = fresh;
  const children = [...fresh.childNodes];
  while (old.childNodes.length > children.length) old.lastChild.remove();
  children.forEach((child, at) => (old.childNodes[at] ? morph(old.childNodes[at], child) : old.append(child)));
  if (old.matches("input:not([type=file]), textarea, select")) {
    if (old.value !== value) old.value = value;
    if (checked !== undefined) old.checked = checked;
  }
}

/** The element that `build` makes, unless the page's own was made from the same inputs. It must not change places. */
export function memo(id, inputs, build) {
  const old = document.getElementById(id)?.inputs;
  if (old && inputs.every((each, at) => each === old[at])) return Object.assign(h("div"), { unchanged: true });
  return Object.assign(build(), { id, inputs });
}

export const count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

/** The server's messages are clauses, as on the command line. */
export const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1) + (/[.?!]$/.test(text) ? "" : ".");

export const button = (label, onclick, more) => h("button", { type: "button", onclick, ...more }, label);

export const alert = (text, ...more) => h("div.alert", { role: "alert" }, h("span", {}, sentence(text)), more);

export const busy = (text) => h("p.busy", { role: "status" }, text);

export const options = (choices) => Object.entries(choices).map(([value, label]) => h("option", { value }, label));

export function saveAs(name, href) {
  h("a", { href, download: name }).click();
}
