// The panel's first tab: what a row is, the list of columns, and how the file is read.

import { button, count, h } from "./dom.js";
import { badge, field, flag, idOf, needsWork, same } from "./fields.js";
import { edit, show, state } from "./state.js";

export function overview() {
  const { columns, table } = state.project;
  const left = columns.filter(needsWork).length;
  const noun = table ? "column" : "predicate";
  return h("div", { id: "overview" },
    table ? rows() : h("section", {}, h("h2", {}, "What a text is about"), cutting()),
    h("section", {},
      h("h2", {}, table ? "Columns" : "Predicates",
        h("span.aside", { class: !left && "good" }, left ? `${left} of ${count(columns.length, noun)} to look at` : "All have words")),
      h("ul.list", {}, columns.map(item)),
      h("div.actions", {},
        drop("Drop those that need words", (each) => each.standing === "literal"),
        drop("Drop all but yours", (each) => hasClause(each) && !Object.keys(each.fields).length))),
    h("details", {}, h("summary", {}, "Spelling, and how the file is read"), spelling(), reading()));
}

function drop(label, test) {
  const columns = state.project.columns.filter(test).map((each) => each.title);
  return columns.length > 1 && button(label, () => edit({ kind: "drop", columns }), { class: "link" });
}

export function open(title) {
  show("columns", title);
  document.querySelector("#panel textarea")?.focus();
}

const hasClause = (column) => !["name", "used", "dropped", "unspoken"].includes(column.standing);

export const isMovable = (column) => state.project.table && hasClause(column);

export function mover(column, by, label) {
  const movable = state.project.columns.filter(isMovable);
  const past = movable[movable.indexOf(column) + by];
  const name = `Move ${column.label} ${by < 0 ? "earlier" : "later"}`;
  const move = () => past && edit({ kind: "move", column: column.title, value: past.title });
  return button(label, move, { id: idOf("move", column.title, by), class: label.length < 2 && "icon", "aria-label": name, "aria-disabled": !past, title: name });
}

function item(column) {
  const { title, label, standing, said, fields, wording, values, usedBy } = column;
  const onchange = (event) => edit({ kind: "said", column: title, value: (column.said = event.target.checked) });
  const fixed = ["name", "used", "unspoken"].includes(standing);
  const own = [fields.say ?? []].flat().at(-1);
  const example = own?.say ?? own ?? (said && wording ? wording.replace(/(\{[so]):\w+/g, "$1") : values.slice(0, 4).map(([text]) => text).join(" · "));
  const line = standing === "used" ? `Said with ${usedBy.join(", ")}` : example;
  return h("li", { class: standing },
    h("input", { id: idOf("said", title), type: "checkbox", checked: fixed ? standing !== "unspoken" : said, disabled: fixed, onchange, "aria-label": `Say ${label}`, title: "Say this column" }),
    button([h("span.name", {}, h("b", {}, label), badge(standing)), h("span.example", {}, line)], () => open(title), { id: idOf("open", title), class: "opener" }),
    isMovable(column) && h("span.movers", {}, mover(column, -1, "↑"), mover(column, 1, "↓")));
}

function rows() {
  const { rows, found, columns } = state.project;
  const titles = same(columns.map((each) => each.title));
  const of = (label, key, more, saved = rows[key]) => field(label, { kind: "rows", key }, saved, more);
  const NAMELESS = "(no name)";
  return h("section", {},
    h("h2", {}, "What a row is"),
    h("div.pair", {},
      of("Each row is a", "type", { placeholder: found.type || "book, match, order…" }),
      of("Named by", "name", {
        placeholder: found.name.join(" ") || NAMELESS,
        suggest: { ...titles, [NAMELESS]: NAMELESS },
        read: (text) => text !== NAMELESS && text,
      }, rows.name === false ? NAMELESS : rows.name)),
    h("details", {}, h("summary", {}, "Tense, pronoun, dates and groups"),
      h("p.hint", {}, "A name may join several columns: {[Home]} v {[Away]}."),
      h("div.pair", {},
        of("Tense", "tense", { choices: { "": "Automatic", present: "Present", past: "Past" } }),
        of("Pronoun", "pronoun", { choices: { "": "Automatic", ...same(["it", "he", "she", "they"]) } }),
        of("“The” before the name", "article", { choices: { "": "Automatic", true: "Yes", false: "No" }, read: flag }),
        of("Dated by", "when", { choices: { "": "Automatic", ...titles } }),
        of("One text for each", "group", { choices: { "": "Row", ...titles } }))));
}

const setting = (label, key, more) => field(label, { kind: "setting", key }, state.project.settings[key], more);

export function cutting() {
  return h("div.pair", {},
    setting("One text for each", "each", { placeholder: "a type", suggest: same(state.project.classes ?? []) }),
    setting("Or one text about", "topic", { placeholder: "a name" }),
    setting("Steps from it", "depth", { choices: { "": "Automatic", ...same(["1", "2", "3"]) }, read: Number }));
}

const spelling = () => setting("Spelling", "locale", { choices: { "": "Default", uk: "British", us: "American" } });

export function reading() {
  const encodings = { "": "UTF-8", "windows-1252": "Western (cp1252)", "windows-1250": "Central European", macintosh: "Western (old Mac)", shift_jis: "Japanese" };
  return h("div.pair", {},
    setting("Encoding", "encoding", { choices: encodings }),
    setting("03/04/1962 is", "dates", { choices: { "": "Automatic", dmy: "3 April", mdy: "March 4" } }),
    setting("Decimal mark", "decimal", { choices: { "": "Automatic", ".": "Point: 1.5", ",": "Comma: 1,5" } }),
    setting("Format", "format", { placeholder: "by extension", suggest: same(["csv", "tsv", "xlsx", "json", "jsonl", "jsonld", "turtle"]) }),
    setting("Workbook sheet", "sheet", { placeholder: "all" }),
    setting("Database table", "table"),
    setting("Path to records", "records", { placeholder: "data.items" }),
    setting("Hidden cells", "hidden", { choices: { "": "Leave out", true: "Read" }, read: flag }));
}
