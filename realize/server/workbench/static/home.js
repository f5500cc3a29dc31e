// The first page: a file to open, a sample, or earlier work.

import { button, h } from "./dom.js";
import { attempt, call, edit, state } from "./state.js";

export const loadHome = async () => void (state.home = await call("GET", "home"));

const go = ({ id }) => void (location.hash = `#/${id}`);

/** A lexicon goes to the open project, and anything else is data. */
export function openFile(file) {
  const isLexicon = /\.toml$/i.test(file.name);
  if (isLexicon && state.project) return file.text().then((value) => edit({ kind: "toml", value }));
  return attempt(async () => {
    const refuse = (cause) => Promise.reject(Object.assign(new Error(cause), { status: 422 }));
    if (isLexicon) await refuse("that is a lexicon. Open its data first, then drop it on the page");
    if (file.size > state.home.largest) await refuse(`the file is larger than the limit of ${state.home.largest / 2 ** 20} MiB. Word a part of it here, and run the whole from the command line`);
    go(await call("POST", `files?name=${encodeURIComponent(file.name)}`, file));
  });
}

export function picker(label, kind) {
  const onchange = ({ target }) => {
    if (target.files[0]) openFile(target.files[0]);
    target.value = "";
  };
  return h("label.button", { class: kind }, label, h("input.unseen", { type: "file", onchange }));
}

export function home() {
  const { samples, recent, named } = state.home;
  const sample = ({ name, title, about, file }) =>
    button([h("b", {}, title), h("span", {}, about), h("code", {}, file)], () => attempt(async () => go(await call("POST", `samples/${name}`))), { class: "sample" });
  const forget = ({ id, file }) => () =>
    confirm(`Forget the workbench's copy of ${file}, and its lexicon?`) && attempt(() => call("DELETE", `projects/${id}`).then(loadHome));
  const earlier = (each) =>
    h("li", {}, h("a", { href: `#/${each.id}` }, each.file),
      h("span.muted", {}, new Date(each.time * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })),
      each.id !== named && button("Forget", forget(each), { class: "link", "aria-label": `Forget ${each.file}` }));
  return h("main.sheet", { id: "home" }, h("div.page", {},
    h("h1", {}, "Turn a table into texts"),
    h("p.lede", {}, "Each row gets a text that says what its cells say. Reword one, and the rest follow."),
    h("div.target", {},
      h("p.prose", {}, state.waiting ? "Opening…" : "Drop a sheet, records or a graph here"),
      picker("Choose a file", "primary"),
      h("p.hint", {}, "CSV, Excel, JSON or RDF. The workbench works on a copy, and sends it nowhere else.")),
    recent.length > 0 && [h("h2", {}, "Carry on"), h("ul.recent", {}, recent.map(earlier))],
    h("h2", {}, "Try a sample"),
    h("div.samples", {}, samples.map(sample))));
}
