// Pasted sentences beside their best order.

import { alert, busy, button, h, options, sentence } from "./dom.js";
import { call, keepForm, render, state } from "./state.js";

const SAMPLE = `Orla Light stands on a reef off Dunmere.
The museum opens on Saturdays.
Tomas Hale designed Orla Light in 1868.
The harbour now has a museum.
Hale also built the harbour.`;
const METRICS = { nocb: "Breaks (nocb)", kp: "Breaks and shifts (kp)", cheap: "Cheapness (cheap)", bfp: "Smooth transitions (bfp)" };

export function sentences() {
  const { text = "", split = "sentence", metric = "nocb", keep_first = true } = state.kept.form;
  const { running, result, error } = state.jobs.order ?? {};
  const submit = async (changes) => {
    const job = (state.jobs.order = { running: true });
    render();
    await call("POST", "sentences", { text, split, metric, keep_first, ...changes }).then(
      (answer) => (job.result = answer), (failure) => (job.error = failure.message));
    job.running = false;
    render();
  };
  const select = (label, key, value, choices) =>
    h("div.field", {}, h("label", { for: key }, label), h("select", { id: key, value, onchange: (event) => keepForm({ [key]: event.target.value }) }, options(choices)));
  const sample = () => (keepForm({ text: SAMPLE }), submit({ text: SAMPLE }));
  const copy = (event) => navigator.clipboard.writeText(result.text).then(() => (event.target.textContent = "Copied"));
  return h("main.sheet", { id: "sentences" }, h("div.page.wide", {},
    h("h1", {}, "Put sentences in order"),
    h("p.lede", {}, "A text reads more easily when each sentence takes up something from the one before."),
    h("form", { onsubmit: (event) => (event.preventDefault(), void submit()) },
      h("textarea.prose", { rows: 5, "aria-label": "Sentences", placeholder: "Paste a few sentences", value: text, oninput: (event) => keepForm({ text: event.target.value }) }),
      h("div.controls", {},
        select("Move each", "split", split, { sentence: "Sentence", line: "Line", paragraph: "Paragraph" }),
        select("Judge by", "metric", metric, METRICS),
        h("label.check", {}, h("input", { type: "checkbox", checked: keep_first, onchange: (event) => keepForm({ keep_first: event.target.checked }) }), "Keep the first in place"),
        h("button.primary", { disabled: !text.trim() || running }, "Find the best order"))),
    running ? busy("Parsing and ordering… The first time takes a few seconds.")
      : error ? alert(error)
      : result ? h("div", {}, result.notes.map((each) => h("p.advice", {}, sentence(each))), h("div", { html: result.html }), navigator.clipboard && button("Copy the best order", copy))
      : h("p.empty", {}, "Nothing is ordered yet. ", button("Try a sample", sample, { class: "link" }))));
}
