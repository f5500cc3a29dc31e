// The panel beside the texts, and its tabs but for the first.

import { open, overview } from "./columns.js";
import { alert, busy, button, count, h, sentence } from "./dom.js";
import { editor } from "./editor.js";
import { marks, note, typed } from "./fields.js";
import { attempt, call, edit, findings, keep, keepForm, refresh, show, state, stop, type, work } from "./state.js";

const TABS = { columns: ["Wording", wording], why: ["Why", why], checks: ["Checks", checks], toml: ["TOML", toml], assistant: ["Assistant", assistant] };

export function panel() {
  const { tab, folded } = state.kept;
  const names = Object.keys(TABS);
  const errors = findings()?.filter((each) => each.error).length;
  const signs = { checks: errors || findings()?.length, toml: state.project.mistake && "!" };
  const grave = { checks: errors, toml: true };
  const onkeydown = (event) => {
    const by = { ArrowRight: 1, ArrowLeft: names.length - 1 }[event.key];
    if (by) show(names[(names.indexOf(tab) + by) % names.length]);
    if (by) document.getElementById(`tab-${state.kept.tab}`).focus();
  };
  const one = (name) =>
    button([TABS[name][0], signs[name] ? h("span.sign", { class: grave[name] && "grave" }, signs[name]) : null], () => show(name),
      { id: `tab-${name}`, role: "tab", "aria-selected": name === tab, "aria-controls": "panel", tabindex: name === tab ? 0 : -1 });
  const leave = (event) => void (event.key === "Escape" && document.getElementById(state.kept.origin)?.focus());
  return h("aside", { class: folded && "folded", onkeydown: leave },
    h("div.tabs", {},
      h("div", { role: "tablist", "aria-label": "Tools", onkeydown }, names.map(one)),
      button(folded ? "▴" : "▾", () => keep({ folded: !folded }), { class: "icon fold", "aria-label": "Show the tools", "aria-expanded": !folded })),
    h("div", { id: "panel", role: "tabpanel", "aria-labelledby": `tab-${tab}` }, TABS[tab][1]()));
}

function wording() {
  const column = state.project.columns.find((each) => each.title === state.kept.column);
  return column ? editor(column) : overview();
}

function why() {
  const { why } = state;
  if (!why) return h("p.empty", {}, "Click a sentence, or an underlined mention, to see which constraints chose its words.");
  return h("div", { id: "why" }, why.error ? alert(why.error) : why.html ? h("div", { html: why.html }) : busy("Explaining…"));
}

export function progress(kind, label) {
  const { running, done, total, error } = state.jobs[kind] ?? {};
  if (error) return alert(error);
  return running && h("div.progress", { role: "status" },
    h("span", {}, label, total > 0 && ` ${done.toLocaleString("en")} of ${count(total, "row")}`),
    h("progress", total ? { max: total, value: done } : {}),
    button("Stop", () => stop(kind), { class: "link" }));
}

function checks() {
  const found = findings();
  const job = state.jobs.check ?? {};
  const { total } = state.project;
  const whole = job.total === total;
  const again = button(whole ? "Check again" : `Check all ${count(total, "row")}`, () => work({ kind: "check", whole: true }));
  const item = (each) => {
    const go = () => (each.column ? open(each.column) : each.place ? goToLine(each.place) : show("columns", null));
    return h("li", {}, button([
      h("span.name", {}, h("b", {}, each.name || "The file"), h("span.badge", { class: each.error ? "literal" : "doubtful" }, each.error ? "to mend" : "to review")),
      h("span", {}, sentence(each.message)),
      h("span.example", {}, each.example),
    ], go, { class: "opener" }));
  };
  return h("div", { id: "checks" },
    h("div", {}, progress("check", "Checking"), !job.running && h("div.between", {},
      h("p.hint", {}, job.result && (whole ? `All ${count(total, "row")} checked.` : `The first ${count(job.total, "row")} checked.`)), again)),
    found?.length === 0 && h("p.empty.good", {}, "The check finds nothing. It cannot know what a column means, so read some texts against their rows."),
    found && h("ul.list.findings", {}, found.map(item)));
}

function goToLine(place) {
  show("toml");
  const box = document.getElementById("toml");
  const lines = box.value.split("\n");
  const at = Math.min(Number(place.match(/\d+/)?.[0] ?? lines.length), lines.length) - 1;
  const start = lines.slice(0, at).reduce((sum, line) => sum + line.length + 1, 0);
  box.setSelectionRange(start, start);
  box.blur(); // focus scrolls to the caret
  box.focus();
  box.setSelectionRange(start, start + lines[at].length);
}

function toml() {
  const { toml, mistake } = state.project;
  const oninput = ({ target: { value } }) => type("toml", value, { kind: "toml", value });
  return h("div.source", { id: "source" },
    h("textarea", { id: "toml", "aria-label": "The lexicon as TOML", spellcheck: "false", value: typed("toml", toml), oninput, ...marks("toml"), ...(mistake && { "aria-invalid": true }) }),
    h("div", {}, mistake && alert(`${sentence(mistake.cause)} The texts follow the last lexicon that worked`,
      mistake.place && button(`Go to ${mistake.place}`, () => goToLine(mistake.place), { class: "link" }))),
    h("div.between", {}, note("toml", "Drop a .toml file on the page to use it."),
      button("Start from a draft", () => edit({ kind: "draft" }), { class: "link", title: "Replaces the lexicon. Undo brings it back." })));
}

function assistant() {
  const { about = "", reply = "", valued = true } = state.kept.form;
  const brief = { about, rows: valued ? 5 : 0 };
  const { prompt } = state.jobs;
  const copy = () => attempt(async () => {
    state.jobs.prompt = await call("POST", `projects/${state.route}/prompt`, brief);
    // Off loopback, and without HTTPS, a browser has no clipboard to offer.
    state.jobs.prompt.copied = await navigator.clipboard?.writeText(state.jobs.prompt.prompt).then(() => true, () => false);
  });
  const adopt = (order) => async () => {
    if (!(await work({ ...brief, ...order }))) return;
    keep({ drafts: {} });
    refresh();
  };
  const outcome = (kind, label) => h("div", {}, progress(kind, label), state.jobs[kind]?.result &&
    h("p.done", { role: "status" }, "The answer is now the lexicon, without the entries that failed. Read the texts and the checks. Undo takes it back."));
  const model = state.home.assistant;
  return h("div", { id: "assistant" },
    h("p.hint", {}, "A chat assistant can draft the whole lexicon. It writes none of the texts, and its answer is checked against your rows."),
    h("div.field", {}, h("label", { for: "about" }, "What it should know"),
      h("textarea", { id: "about", rows: 3, value: about, placeholder: "What the table is, its units and codes, and who will read the texts", oninput: (event) => keepForm({ about: event.target.value }) })),
    h("label.check", {}, h("input", { type: "checkbox", checked: valued, onchange: (event) => keepForm({ valued: event.target.checked }) }),
      "Show it five rows and the commonest values"),
    model && h("section", {}, h("h2", {}, "Ask the server's assistant"),
      button(`Ask ${model}`, adopt({ kind: "ask" }), { class: "primary", disabled: state.jobs.ask?.running }), outcome("ask", "Waiting for its answer")),
    h("section", {}, h("h2", {}, model ? "Or use any other" : "Use any assistant"),
      h("div.between", {}, button("Copy the request", copy), h("span.good", { role: "status" }, prompt?.copied && "Copied. Paste it into the chat.")),
      h("div", {}, prompt && h("details", { open: !prompt.copied }, h("summary", {}, "The request"),
        h("textarea.code", { readonly: true, rows: 8, value: prompt.prompt, "aria-label": "The request" }))),
      h("div.field", {}, h("label", { for: "reply" }, "Its answer"),
        h("textarea.code", { id: "reply", rows: 6, value: reply, spellcheck: "false", placeholder: "Paste the whole answer", oninput: (event) => keepForm({ reply: event.target.value }) })),
      button("Check and use it", adopt({ kind: "vet", reply }), { class: !model && "primary", disabled: !reply.trim() || state.jobs.vet?.running }),
      outcome("vet", "Checking the answer")));
}
