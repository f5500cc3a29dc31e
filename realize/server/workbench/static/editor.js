// One column: its cells, its wordings, and how its values are written.

import { isMovable, mover, open } from "./columns.js";
import { button, h, options, sentence } from "./dom.js";
import { badge, field, idOf, marks, needsWork, note, same, typed } from "./fields.js";
import { edit, findings, show, state, type } from "./state.js";

const FORMATS = {
  number: { "#,##0": "1,235", "0.0": "1234.5", "0%": "0.81 as 81%", "£#,##0": "£1,235", "$#,##0.00": "$1,234.50", '0.0,, "million"': "2.5 million" },
  date: { "d mmmm yyyy": "4 March 1962", "mmmm yyyy": "March 1962", yyyy: "1962", "dddd d mmmm": "Sunday 4 March" },
  text: { "title-case": "Gull Cottage", "lower-case": "gull cottage", "surname-first": "Venn, Ada as Ada Venn", html: "without its markup" },
};
const SLOTS = { "{o:code}": "is the value as typed.", "{o:common}": "is the value as a common noun.", "{o:quoted}": "is the value in quotes." };
const LIST = " + "; // between several formats

export function editor(column) {
  const { columns, table } = state.project;
  const at = columns.indexOf(column);
  const next = [...columns.slice(at + 1), ...columns.slice(0, at)].find(needsWork);
  const back = () => (show("columns", null), document.getElementById(idOf("open", column.title))?.focus());
  const said = () => edit({ kind: "said", column: column.title, value: !column.said });
  return h("div", { id: idOf("editor", column.title) },
    h("div.between", {},
      button(table ? "‹ All columns" : "‹ All predicates", back, { class: "link" }),
      next && button(`Next: ${next.label} ›`, () => open(next.title), { class: "link" })),
    h("h2.title", {}, column.label, badge(column.standing)),
    h("p.hint", {}, [column.meaning, sentence(column.summary || "it is empty")].filter(Boolean).join(" ")),
    h("div", {}, chosenCells(column)),
    wordings(column),
    h("div", {}, advice(column)),
    values(column),
    labels(column),
    reading(column),
    h("div.actions", {},
      button(column.said ? "Drop this column" : "Say this column", said, { id: "drop" }),
      isMovable(column) && [mover(column, -1, "↑ Earlier"), mover(column, 1, "↓ Later")]));
}

function chosenCells(column) {
  const { chosen } = state.kept;
  const row = state.project.page.find((each) => each.number === chosen?.row);
  const titles = chosen?.columns?.includes(column.title) ? chosen.columns : [column.title];
  const cells = row?.cells.filter((each) => titles.includes(each.column)).slice(0, 8) ?? [];
  const name = (cell) => (cell.column === column.title ? cell.label : button(cell.label, () => open(cell.column), { class: "link" }));
  return cells.length > 0 && h("div.evidence", {},
    h("div.between", {}, h("span.muted", {}, `Row ${row.number + 1}`), button("Why this sentence?", () => show("why"), { class: "link" })),
    h("dl", {}, cells.map((cell) => h("div", {}, h("dt", {}, name(cell)), h("dd", {}, cell.value)))));
}

function wordings(column) {
  const id = idOf("column", column.title, "say");
  const saved = [column.fields.say ?? column.wording].flat().map((each) => (typeof each === "string" ? { say: each } : each));
  const list = typed(id, saved);
  const set = (changed) => {
    const filled = changed.filter((each) => each.say.trim()).map((each) => (each.if?.trim() ? { if: each.if, say: each.say } : each.say));
    const value = filled.length === 1 && typeof filled[0] === "string" ? filled[0] : filled;
    type(id, changed, { kind: "column", column: column.title, key: "say", value: filled.length ? value : null });
  };
  const put = (at, key) => (event) => set(list.with(at, { ...list[at], [key]: event.target.value.replaceAll("\n", " ") }));
  const placeholder = column.kind === "boolean" ? `{s} is ${column.words}` : `{s}'s ${column.words} is {o}`;
  const one = (each, at) =>
    h("div.wording", {},
      (list.length > 1 || "if" in each) && h("div.condition", {},
        h("label", { for: `${id}:if${at}` }, "If"),
        h("input", { id: `${id}:if${at}`, value: each.if ?? "", oninput: put(at, "if"), spellcheck: "false", ...(each.if && marks(id)), placeholder: at < list.length - 1 ? `[${column.label}] == ${column.kind === "number" ? 0 : "'…'"}` : "otherwise" }),
        button("×", () => set(list.toSpliced(at, 1)), { class: "icon", "aria-label": `Remove wording ${at + 1}` })),
      h("textarea", { id: `${id}:${at}`, rows: 2, value: each.say, placeholder, oninput: put(at, "say"), onkeydown: (event) => void (event.key === "Enter" && event.preventDefault()), "aria-label": at ? `Wording ${at + 1}` : null, ...marks(id) }));
  const others = state.project.columns.filter((each) => each !== column).map((each) => [`{[${each.title}]}`, each.label]);
  const slots = Object.entries(SLOTS).filter(([slot]) => list.some((each) => each.say.includes(slot))).map((each) => each.join(" "));
  const addCase = () => (set([{ if: "", say: "" }, ...list]), document.getElementById(`${id}:if0`).focus());
  return h("div.field", { id },
    h("label", { for: `${id}:0` }, "Wording"),
    h("div", {}, list.map(one)),
    note(id, ["One sentence, with no full stop. It is joined to others, and its verb made to agree.", ...slots].join(" ")),
    h("div.chips", {},
      button([h("code", {}, "{s}"), " the row"], () => insert(id, "{s}")),
      button([h("code", {}, "{o}"), " this value"], () => insert(id, "{o}")),
      state.project.table && h("select", { value: "", "aria-label": "Insert another column", onchange: (event) => insert(id, event.target.value) },
        options({ "": "a column", ...Object.fromEntries(others) })),
      state.project.table && button("+ case", addCase, { title: "Add a wording for some rows only" })));
}

let lastBox = "";
document.addEventListener("focusin", ({ target }) => target.matches("textarea") && (lastBox = target.id));

function insert(id, slot) {
  const box = document.getElementById(lastBox.startsWith(`${id}:`) ? lastBox : "") ?? document.getElementById(`${id}:0`);
  box.setRangeText(slot, box.selectionStart, box.selectionEnd, "end");
  box.focus();
  box.dispatchEvent(new Event("input"));
}

function advice(column) {
  const own = (findings() ?? []).filter((each) => each.column === column.title && each.error && each.place);
  if (own.length) return own.map((each) => h("p.advice", {}, sentence(each.message), each.example && h("span.muted", {}, ` ${each.example}`)));
  if (column.standing !== "doubtful" || column.fields.say) return null;
  const accept = () => edit({ kind: "column", column: column.title, key: "say", value: column.wording });
  return h("p.advice", {}, "The heading gives no unit, or has several senses. Reword it, or ", button("keep this wording", accept, { class: "link" }), ".");
}

const keyField = (column, label, key, more, saved = column.fields[key]) =>
  field(label, { kind: "column", column: column.title, key }, saved, more);

function values(column) {
  const { fields, kind } = column;
  const read = (text) => (text.includes(LIST) ? text.split(LIST) : text);
  const suggest = FORMATS[kind] ?? FORMATS.text;
  return h("div.triple", {},
    (kind === "number" || fields.unit) && [
      keyField(column, "Unit", "unit", { placeholder: "kg, minutes, $" }),
      keyField(column, "Convert to", "convert"),
    ],
    keyField(column, "Format", "format", { suggest, read, placeholder: Object.keys(suggest)[0] }, [fields.format ?? []].flat().join(LIST)));
}

function labels(column) {
  const id = idOf("column", column.title, "labels");
  const given = new Map(Object.entries(typed(id, column.fields.labels ?? {})));
  const missing = [column.fields.missing ?? []].flat().map(String);
  const counts = new Map([...column.values, ...[...given.keys(), ...missing].map((each) => [each, 0])].reverse());
  const change = { kind: "column", column: column.title };
  const relabel = (code) => (event) => {
    const all = [...new Map(given).set(code, event.target.value)];
    const filled = all.filter(([, label]) => label.trim());
    type(id, Object.fromEntries(all), { ...change, key: "labels", value: filled.length ? Object.fromEntries(filled) : null });
  };
  const omit = (code) => (event) => {
    const value = event.target.checked ? [...missing, code] : missing.filter((each) => each !== code);
    column.fields.missing = value; // or the box would spring back until the server answers
    edit({ ...change, key: "missing", value: value.length ? value : null });
  };
  const line = (code) =>
    h("tr", {},
      h("th", { scope: "row" }, code, " ", h("span.muted", {}, counts.get(code) > 1 && `×${counts.get(code).toLocaleString("en")}`)),
      h("td", {}, h("input", { value: given.get(code) ?? "", oninput: relabel(code), "aria-label": `Label for ${code}` })),
      h("td", {}, h("input", { type: "checkbox", checked: missing.includes(code), onchange: omit(code), "aria-label": `${code} means no value` })));
  const codes = [...new Set([...column.values.map(([code]) => code), ...given.keys(), ...missing])];
  const coded = column.kind === "text" && column.distinct <= 6;
  return h("details", { id, open: given.size > 0 || coded }, h("summary", {}, "Labels for its values"),
    h("table.labels", {}, h("thead", {}, h("tr", {}, ["Cell", "Say", "No value"].map((each) => h("th", {}, each)))), h("tbody", {}, codes.map(line))),
    note(id, column.distinct > column.values.length && "These are the commonest. Label others in the TOML."));
}

function reading(column) {
  const WHOLE = "(keep whole)";
  const { split } = column.fields;
  const others = state.project.columns.filter((each) => each !== column).map((each) => each.title);
  return h("details", {}, h("summary", {}, "How its cells are read"),
    h("div.pair", {},
      keyField(column, "Its values are", "type", { choices: { "": "Automatic", text: "Text", number: "Numbers", year: "Years", date: "Dates", boolean: "Yes or no" } }),
      keyField(column, "Lists are split at", "split", { suggest: same([",", ";", "|", WHOLE]), read: (text) => text !== WHOLE && text }, split === false ? WHOLE : split),
      keyField(column, "Dates are typed as", "parse", { suggest: { "%d/%m/%Y": "04/03/1962", "%m/%d/%y": "03/04/62", "%Y%m%d": "19620304" } }),
      state.project.table && keyField(column, "It is about", "of", { choices: { "": "The row", ...same(others) } })));
}
