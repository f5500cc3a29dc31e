// The rows beside their texts.

import { button, count, h, memo, sentence } from "./dom.js";
import { keep, look, show, state } from "./state.js";

const FIRST_CELLS = 8;
const MARKS = { literal: "recited as typed", doubtful: "a doubtful guess" };

export function texts() {
  const { page, notes, errors, failed } = state.project;
  const { view: { search }, chosen, column, tab, unfolded } = state.kept;
  const clear = button("Clear the search", () => look({ search: "", start: 0 }));
  return h("main.texts", { id: "texts", class: state.kept.tab === "why" && "explaining" },
    toolbar(),
    memo(`page-${state.project.start}`, [page, chosen, column, tab, unfolded], () => h("div.scroller", {},
      h("div", {},
        failed > 0 && remarks(`${count(failed, "row")} could not be read`, errors, "bad"),
        notes.length > 0 && remarks(count(notes.length, "note"), notes)),
      page.length ? h("ol.rows", {}, page.map(row)) : h("p.empty", {}, `No row has “${search}”. `, clear))));
}

function remarks(title, lines, kind) {
  const list = h("ul", {}, lines.map((each) => h("li", {}, sentence(each))));
  return h("details.remarks", { class: kind, open: lines.length < 3 }, h("summary", {}, title), list);
}

function toolbar() {
  const { start, size, matches, page } = state.project;
  const oninput = (event) => look({ search: event.target.value, start: 0 });
  const turn = (label, sign, to, off) =>
    button(sign, () => off || look({ start: to }), { class: "icon", "aria-label": label, title: label, "aria-disabled": off });
  const place = matches ? `${(start + 1).toLocaleString("en")}–${(start + page.length).toLocaleString("en")} of ` : "";
  return h("div.toolbar", {},
    h("input", { id: "search", type: "search", placeholder: "Search the cells", "aria-label": "Search the cells", value: state.kept.view.search, oninput }),
    h("p.legend", {}, Object.entries(MARKS).map(([name, text]) => h("span.clause", { class: name }, text))),
    h("nav.pager", { "aria-label": "Pages" },
      h("span", { role: "status" }, place + count(matches, "row")),
      turn("Previous page", "‹", start - size, start === 0),
      turn("Next page", "›", start + size, start + size >= matches)));
}

function row(each) {
  const text = each.error ? h("p.mistake", {}, sentence(each.error)) : prose(each);
  return h("li.row", { class: state.kept.chosen?.row === each.number && "current" },
    h("span.ordinal", {}, each.number + 1), cells(each), h("div.prose", { onkeydown: step }, text));
}

function cells({ number, cells }) {
  const { column, unfolded } = state.kept;
  const standings = new Map(state.project.columns.map((each) => [each.title, each.standing]));
  const isOut = (cell) => ["dropped", "unspoken"].includes(standings.get(cell.column));
  const few = new Set(cells.filter((each) => !isOut(each)).slice(0, FIRST_CELLS));
  const all = unfolded === number || cells.length <= FIRST_CELLS + 2;
  const shown = cells.filter((each) => all || few.has(each) || each.column === column);
  const pair = (cell) =>
    h("div", {
      class: [cell.column === column && "lit", isOut(cell) && "out"].filter(Boolean).join(" "),
      title: `${cell.label}: ${cell.value}`,
      onclick: () => choose({ row: number, sentence: 1, mention: 0 }, cell.column, "columns"),
    }, h("dt", {}, cell.label), h("dd", {}, cell.value));
  const toggle = () => keep({ unfolded: all ? null : number });
  const more = (all ? unfolded === number : shown.length < cells.length) &&
    button(all ? "Fewer" : `${cells.length - shown.length} more`, toggle, { class: "link", "aria-expanded": all, tabindex: state.kept.chosen?.row === number ? 0 : -1 });
  return h("div.cells", {}, h("dl", {}, shown.map(pair)), more);
}

function prose({ number, sentences }) {
  if (!sentences.length) return h("p.muted", {}, "Nothing is left to say of this row.");
  const { chosen, tab, column } = state.kept;
  const explaining = tab === "why";
  let stops = 0;
  // A text is one stop for Tab, and the arrow keys move within it.
  const control = (place, columns) => ({
    role: "button",
    tabindex: stops++ ? -1 : 0,
    id: `at-${number}-${stops}`,
    onclick(event) {
      event.stopPropagation();
      choose({ row: number, mention: 0, ...place }, columns?.[0] ?? null, explaining ? "why" : "columns", event.detail === 0);
    },
  });
  const piece = ([text, mention], at) => {
    if (!(mention && explaining)) return text;
    const isChosen = chosen?.row === number && chosen.mention === mention;
    return h("span.mention", { ...control({ sentence: at, mention }), class: isChosen && "chosen" }, text);
  };
  const clause = ({ pieces, columns, standing }, at) => {
    const words = () => pieces.map((each) => piece(each, at));
    if (!columns || explaining) return words();
    const title = [columns.join(", ") || "What a row is", MARKS[standing]].filter(Boolean).join(": ");
    const classes = [standing, columns.includes(column) && "lit"].filter(Boolean).join(" ");
    return h("span.clause", { ...control({ sentence: at, columns }, columns), class: classes, title }, words());
  };
  const paragraphs = [];
  sentences.forEach((each, index) => {
    const at = index + 1;
    const isChosen = explaining && chosen?.row === number && chosen.sentence === at;
    const whole = h("span.sentence", { ...(explaining && control({ sentence: at })), class: isChosen && "chosen" },
      each.clauses.map((it) => clause(it, at)));
    (paragraphs[each.paragraph] ??= []).push(whole, " ");
  });
  return paragraphs.map((each) => h("p", {}, each));
}

function choose(chosen, column, tab, byKeyboard) {
  const origin = document.activeElement.id;
  keep({ chosen, origin });
  show(tab, tab === "why" ? state.kept.column : column || null);
  if (byKeyboard && tab !== "why") document.querySelector("#panel :is(textarea, input)")?.focus();
}

function step(event) {
  const stops = [...event.currentTarget.querySelectorAll("[role=button]")];
  const by = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
  if (by) stops[stops.indexOf(event.target) + by]?.focus();
  else if (["Enter", " "].includes(event.key)) event.target.click();
  else return;
  event.preventDefault();
}
