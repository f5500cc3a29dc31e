// Fields that edit the project as they are typed in, each with its mistake beside it.

import { h, options, sentence } from "./dom.js";
import { state, type } from "./state.js";

export const idOf = (...parts) => parts.map(encodeURIComponent).join(":");

export const typed = (id, saved) => state.kept.drafts[id]?.value ?? saved;

export function marks(id) {
  return { "aria-invalid": Boolean(state.kept.drafts[id]?.error), "aria-describedby": `${id}:note` };
}

/** A field's mistake, or else its hint. */
export function note(id, hint) {
  const error = state.kept.drafts[id]?.error;
  return h("p.hint", { id: `${id}:note`, class: error && "mistake", "aria-live": "polite" }, error ? sentence(error) : hint);
}

/** `change` is the edit without its value, which `read` makes of the text; an empty field removes the key. */
export function field(label, change, saved, { hint, suggest, choices, placeholder, read = (text) => text } = {}) {
  const id = idOf(change.kind, change.column ?? "", change.key);
  const oninput = ({ target: { value } }) => type(id, value, { ...change, value: value.trim() ? read(value) : null });
  const common = { id, oninput, value: typed(id, String(saved ?? "")), ...marks(id) };
  const other = choices && !(common.value in choices) && { [common.value]: common.value };
  const control = choices
    ? h("select", common, options({ ...choices, ...other }))
    : h("input", { ...common, placeholder, list: suggest && `${id}:list`, autocomplete: "off", spellcheck: "false" });
  const list = suggest && h("datalist", { id: `${id}:list` }, options(suggest));
  return h("div.field", {}, h("label", { for: id }, label), control, list, note(id, hint));
}

export const same = (values) => Object.fromEntries(values.map((each) => [each, each]));

export const flag = (text) => text === "true";

const STANDINGS = {
  literal: "needs words",
  doubtful: "doubtful",
  guessed: "guessed",
  shipped: "built in",
  own: "yours",
  name: "the name",
  used: "in a wording",
  dropped: "dropped",
  unspoken: "not said",
};

export const badge = (standing) => h("span.badge", { class: standing }, STANDINGS[standing]);

export const needsWork = (column) => ["literal", "doubtful"].includes(column.standing);
