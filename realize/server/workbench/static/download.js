// Taking the texts and the lexicon away.

import { alert, button, count, h, saveAs, sentence } from "./dom.js";
import { progress } from "./panel.js";
import { keepForm, settled, state, work } from "./state.js";

const FORMS = {
  xlsx: ["Excel sheet", "with a new column"],
  csv: ["CSV sheet", "with a new column"],
  text: ["Plain text", "a paragraph a row"],
  markdown: ["Markdown", "for a site or a wiki"],
  html: ["HTML", "one page"],
  json: ["JSON Lines", "with each plan"],
};

export function openDownloads() {
  if (!state.jobs.download?.running) delete state.jobs.download;
  keepForm({});
  document.getElementById("downloads").showModal();
}

async function saveLexicon() {
  await settled();
  const href = URL.createObjectURL(new Blob([state.project.toml], { type: "application/toml" }));
  saveAs(state.project.lexicon, href);
}

export function downloads() {
  const { form = "xlsx", headings = true } = state.kept.form;
  const { total, command, mistake, columns } = state.project;
  const job = state.jobs.download;
  const marked = ["text", "markdown", "html"].includes(form);
  const flags = marked ? ` --to ${form}${headings ? " --headings" : ""}` : form === "json" ? " --json" : "";
  const recited = columns.filter((each) => each.standing === "literal");
  const start = async () => {
    const done = await work({ kind: "download", form, headings });
    if (done) saveAs("", `api/jobs/${done.id}/file`);
  };
  const choice = ([value, [name, hint]]) =>
    h("label.choice", {}, h("input", { type: "radio", name: "form", value, checked: value === form, onchange: () => keepForm({ form: value }) }),
      h("span", {}, h("b", {}, name), h("span.hint", {}, hint)));
  return h("dialog", { id: "downloads", "aria-labelledby": "downloads-title" },
    h("div.between", {}, h("h2.title", { id: "downloads-title" }, "Download"),
      button("×", (event) => event.target.closest("dialog").close(), { class: "icon", "aria-label": "Close" })),
    h("div", {},
      mistake && alert("the TOML has a mistake, so the texts follow the last lexicon that worked"),
      recited.length > 0 && h("p.advice", {}, `${count(recited.length, "column")} will be recited as typed: ${recited.map((each) => each.label).join(", ")}.`)),
    h("fieldset.choices", { "aria-label": "Format" }, Object.entries(FORMS).map(choice)),
    h("label.check", {}, h("input", { type: "checkbox", checked: headings && marked, disabled: !marked, onchange: (event) => keepForm({ headings: event.target.checked }) }),
      "Put its name above each text"),
    h("div.actions", {},
      button(`Download ${count(total, "text")}`, () => job?.running || start(), { class: "primary", "aria-disabled": Boolean(job?.running), autofocus: true }),
      button("Download the lexicon", saveLexicon)),
    h("div", {}, progress("download", "Writing"), job?.result && outcome(job)),
    h("p.hint", {}, "With the lexicon, the command line gives the same texts:"),
    h("pre", {}, command + flags));
}

function outcome({ id, result: { texts, failed, errors } }) {
  return [
    h("p.done", { role: "status" }, `${count(texts, "text")} written. `, h("a", { href: `api/jobs/${id}/file`, download: true }, "Download again")),
    failed > 0 && alert(`${count(failed, "row")} gave no text`, h("ul", {}, errors.map((each) => h("li", {}, sentence(each))))),
  ];
}
