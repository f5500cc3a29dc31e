// Anything with data-entity lights up that entity; anything with data-panel shows that panel of its article.
function mark(article, name, key, value) {
  for (const each of article.querySelectorAll(`.${name}`)) each.classList.remove(name);
  if (value === undefined) return;
  for (const each of article.querySelectorAll(`[data-${key}="${value}"]`)) each.classList.add(name);
}

function choose(article, target) {
  const id = target.closest("[data-panel]")?.dataset.panel;
  if (id === undefined) return;
  const panel = document.getElementById(id);
  article.querySelector(".panel:not([hidden])").hidden = true;
  panel.hidden = false;
  mark(article, "chosen", "panel", id);
  mark(article, "current", "sentence", panel.dataset.of);
}

for (const article of document.querySelectorAll("article")) {
  const light = (target) => mark(article, "lit", "entity", target?.closest("[data-entity]")?.dataset.entity);
  article.addEventListener("pointerover", (event) => light(event.target));
  article.addEventListener("focusin", (event) => light(event.target));
  article.addEventListener("pointerleave", () => light(null));
  article.addEventListener("focusout", () => light(null));
  article.addEventListener("click", (event) => choose(article, event.target));
  article.addEventListener("keydown", (event) => {
    if (event.target.role === "button" && ["Enter", " "].includes(event.key)) {
      event.preventDefault();
      choose(article, event.target);
    }
  });
}
