// The frame of the page, and the way between its views.

import { cutting, reading } from "./columns.js";
import { alert, busy, button, h, morph, sentence } from "./dom.js";
import { downloads, openDownloads } from "./download.js";
import { home, loadHome, openFile, picker } from "./home.js";
import { panel } from "./panel.js";
import { sentences } from "./sentences.js";
import { attempt, call, edit, hooks, recall, refresh, render, settled, state, undo } from "./state.js";
import { texts } from "./texts.js";

let dragging = false;
let latest = ""; // the project that "Texts" leads back to

hooks.render = () => {
  const focused = document.activeElement?.id;
  const { failure, project } = state;
  const dismiss = () => ((state.failure = null), render());
  morph(document.getElementById("app"), h("div", { id: "app", class: dragging && "dragging", "aria-busy": state.waiting > 0 },
    header(),
    h("div.banner", {}, failure && alert(failure.message, button(failure.retry ? "Try again" : "Dismiss", failure.retry ?? dismiss, { class: "link" }))),
    view(),
    project?.page && downloads()));
  if (focused && focused !== document.activeElement?.id) document.getElementById(focused)?.focus();
  document.title = project ? `${project.file} · factflow` : "factflow";
};

function view() {
  const { route, project, failure } = state;
  if (state.home && route === "") return home();
  if (state.home && route === "sentences") return sentences();
  if (project) return project.page ? h("div.bench", { id: "bench" }, texts(), panel()) : unread();
  return h("main.sheet", { id: "loading" }, failure ? h("p.empty", {}, h("a", { href: "#/" }, "Open another file")) : busy("Reading…"));
}

function unread() {
  const { file, errors } = state.project;
  return h("main.sheet", { id: "unread" }, h("div.page", {},
    h("h1", {}, `${file} cannot be read`),
    h("div.alert", { role: "alert" }, h("ul", {}, errors.map((each) => h("li", {}, sentence(each))))),
    h("h2", {}, "Read it another way"), h("p.hint", {}, "Each option that the message names is a field here."),
    h("div.card", {}, reading(), cutting()),
    picker("Choose another file")));
}

function header() {
  const { route, project } = state;
  const link = (href, label, current) => h("a", { href, "aria-current": current ? "page" : null }, label);
  return h("header", {},
    project?.page && h("a.skip", { href: "#", onclick: (event) => (event.preventDefault(), document.querySelector("[aria-selected=true]").focus()) }, "Skip to the tools"),
    h("a.logo", { href: "#/" }, h("img", { src: "static/icon.svg", alt: "" }), h("span", {}, "factflow")),
    h("nav", { "aria-label": "Views" },
      link("#/", "Open", route === ""), latest && link(`#/${latest}`, "Texts", route === latest), link("#/sentences", "Sentences", route === "sentences")),
    h("span.file", {}, project?.file),
    project?.page && tools());
}

function tools() {
  const { own, undo: canUndo, redo } = state.project;
  const drafts = Object.values(state.kept.drafts);
  const status = drafts.some((each) => !each.sent) ? "Keeping…" : drafts.some((each) => each.error) ? "A field has a mistake" : canUndo && "Edits kept";
  const mayUndo = canUndo || drafts.some((each) => each.error);
  return h("div.tools", {},
    h("span.status", { role: "status" }, status),
    button("Undo", undo, { "aria-disabled": !mayUndo, title: "Ctrl+Z" }),
    button("Redo", () => edit({ kind: "redo" }), { "aria-disabled": !redo, title: "Ctrl+Shift+Z" }),
    own && button(own.saved ? `${own.name} is saved` : `Save to ${own.name}`, save, { id: "save", "aria-disabled": own.saved }),
    button("Download", openDownloads, { class: "primary" }));
}

async function save() {
  await settled();
  if (state.project.own.saved) return;
  const post = (overwrite) => call("POST", `projects/${state.route}/save`, { overwrite });
  const conflict = (error) => {
    if (error.status !== 409) throw error;
    return confirm(`${error.message}. Overwrite it?`) && post(true);
  };
  await attempt(() => post(false).catch(conflict).then(refresh));
}

async function navigate() {
  if (state.project) await settled();
  Object.assign(state, { route: location.hash.replace(/^#\/?/, ""), project: null, why: null, jobs: {}, failure: null });
  recall();
  await attempt(async () => {
    await loadHome();
    if (!location.hash && state.home.named) return location.replace(`#/${state.home.named}`);
    if (["", "sentences"].includes(state.route)) return;
    latest = state.route;
    refresh();
  });
}

function drag(event, over) {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  if (dragging !== over) (dragging = over), render();
  if (event.type === "drop" && event.dataTransfer.files[0]) openFile(event.dataTransfer.files[0]);
}

addEventListener("hashchange", navigate);
addEventListener("dragover", (event) => drag(event, true));
addEventListener("dragleave", (event) => event.relatedTarget || drag(event, false));
addEventListener("drop", (event) => drag(event, false));
addEventListener("keydown", (event) => {
  const isTyping = event.target.matches("textarea, input:not([type=checkbox])"); // a field has its own undo
  if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z" || isTyping || !state.project) return;
  event.preventDefault();
  if (event.shiftKey) edit({ kind: "redo" });
  else undo();
});
navigate();
