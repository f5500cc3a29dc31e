// What the page knows, and its talk with the server, which keeps the lexicon and its history.

const TYPING_PAUSE = 50; // milliseconds
const CHECK_PAUSE = 600;
const POLL = 200;

export const state = {
  route: "", // "", "sentences" or a project's id
  home: null,
  project: null,
  failure: null, // { message, retry }
  waiting: 0,
  why: null,
  jobs: {}, // by kind
  kept: {}, // what survives a reload of this tab: see `recall`
};

export const hooks = { render() {} };
export const render = () => hooks.render();

export function recall() {
  const blank = { view: { start: 0, search: "" }, tab: "columns", column: null, chosen: null, drafts: {}, form: {} };
  state.kept = { ...blank, ...JSON.parse(sessionStorage.getItem(`factflow ${state.route}`)) };
  dropDrafts((each) => each.sent && !each.error);
}

export function keep(changes) {
  Object.assign(state.kept, changes);
  try {
    sessionStorage.setItem(`factflow ${state.route}`, JSON.stringify(state.kept));
  } catch {
    // The storage is full, and the server has every edit that it accepted.
  }
  render();
}

export const keepForm = (changes) => keep({ form: { ...state.kept.form, ...changes } });

export async function call(method, path, body) {
  let response;
  try {
    response = await fetch(`api/${path}`, { method, body: body instanceof Blob ? body : JSON.stringify(body) });
  } catch {
    throw new Error("the server does not answer. Start it again: no edit is lost");
  }
  const answer = await response.json().catch(() => ({ error: `the server answered with status ${response.status}` }));
  if (!response.ok) throw Object.assign(new Error(answer.error), { status: response.status });
  return answer;
}

/** Shows that work is under way, and its failure with a way to try again. */
export async function attempt(work) {
  state.waiting++;
  render();
  try {
    await work();
    state.failure = null;
  } catch (error) {
    state.failure = { message: error.message, retry: error.status < 500 ? null : () => attempt(work) };
  } finally {
    state.waiting--;
    render();
  }
}

let queue = Promise.resolve();
const timers = new Map(); // of the fields whose typing is not yet sent

/** In the order asked, so that no answer overtakes a later one. */
function inTurn(work) {
  const route = state.route;
  return (queue = queue.then(() => route === state.route && attempt(work)));
}

async function fetchProject(edit) {
  const { route, kept } = state;
  const project = await call("POST", `projects/${route}`, { view: kept.view, edit });
  if (route !== state.route) return;
  const version = (each) => each && each.stamp + JSON.stringify(each.settings);
  const changed = version(project) !== version(state.project);
  state.project = project;
  if (changed && project.page) checkSoon();
  if (changed && kept.tab === "why") explain();
}

/** Sends whatever has been typed, and waits for it. */
export function settled() {
  for (const [id, draft] of Object.entries(state.kept.drafts)) if (!draft.sent) send(id);
  return queue;
}

export function refresh() {
  const looked = inTurn(() => fetchProject());
  return Promise.all([looked, settled()]);
}

export function look(view) {
  keep({ view: { ...state.kept.view, ...view } });
  clearTimeout(timers.get("view"));
  timers.set("view", setTimeout(refresh, "search" in view ? TYPING_PAUSE : 0));
}

/** An edit by a button. Undo, and a whole new lexicon, also take back what is typed in the fields. */
export function edit(change) {
  settled();
  return inTurn(async () => {
    await fetchProject(change);
    const whole = ["undo", "redo", "toml", "draft"].includes(change.kind);
    dropDrafts((draft) => draft.sent && (whole || !draft.error));
  });
}

export function undo() {
  // A mistake in a field never reached the lexicon, so taking it back is a step of its own.
  const mistaken = (draft, id) => draft.error && document.getElementById(id);
  if (Object.entries(state.kept.drafts).some(([id, draft]) => mistaken(draft, id))) return dropDrafts(mistaken);
  return edit({ kind: "undo" });
}

function dropDrafts(test) {
  keep({ drafts: Object.fromEntries(Object.entries(state.kept.drafts).filter(([id, each]) => !test(each, id))) });
}

let run = { id: "", name: "" };
document.addEventListener("focusout", () => (run = { id: "", name: "" }));

/** An edit by typing: the field shows `value`, with the server's objection if it has one. */
export function type(id, value, change) {
  if (run.id !== id) run = { id, name: `${id} ${Date.now()}` };
  keep({ drafts: { ...state.kept.drafts, [id]: { value, change: { ...change, run: run.name } } } });
  clearTimeout(timers.get(id));
  timers.set(id, setTimeout(send, TYPING_PAUSE, id));
}

function send(id) {
  clearTimeout(timers.get(id));
  inTurn(async () => {
    const draft = state.kept.drafts[id]; // the latest, however many keys were pressed while it waited
    if (!draft || draft.sent) return;
    try {
      await fetchProject({ ...draft.change, base: state.project?.stamp });
      draft.error = null;
      // A unit that is put right may mend the conversion beside it.
      for (const [other, each] of Object.entries(state.kept.drafts)) {
        if (each.error && document.getElementById(other)) (each.sent = false), send(other);
      }
    } catch (error) {
      if (![409, 422].includes(error.status)) throw error;
      draft.error = error.message;
      if (error.status === 409) await fetchProject();
    }
    draft.sent = true;
    const isTyped = (each) => document.getElementById(each)?.contains(document.activeElement);
    dropDrafts((each, eachId) => each.sent && !each.error && !isTyped(eachId));
  });
}

export async function explain() {
  const { route, kept: { chosen } } = state;
  const asked = (state.why = chosen && { ...state.why, error: null });
  if (!chosen) return;
  const { row, sentence, mention } = chosen;
  const answer = await call("POST", `projects/${route}/why`, { row, sentence, mention }).catch((error) => ({
    error: error.message,
  }));
  if (state.why === asked) state.why = answer;
  render();
}

/** Runs a job on the server, with its progress under `state.jobs[kind]`. Gives the job once it has a result. */
export async function work(order) {
  const { route, jobs } = state;
  const job = (jobs[order.kind] = { earlier: jobs[order.kind]?.result ?? jobs[order.kind]?.earlier, running: true });
  const isWanted = () => state.jobs[order.kind] === job;
  render();
  try {
    await settled();
    Object.assign(job, await call("POST", `projects/${route}/jobs`, order));
    while (isWanted() && !job.result && !job.error) {
      render();
      await new Promise((resume) => setTimeout(resume, POLL));
      if (isWanted()) Object.assign(job, await call("GET", `jobs/${job.id}`));
    }
  } catch (error) {
    job.error = error.message;
  }
  job.running = false;
  render();
  return isWanted() && job.result ? job : null;
}

export function stop(kind) {
  const { id } = state.jobs[kind];
  delete state.jobs[kind];
  attempt(() => id && call("DELETE", `jobs/${id}`));
}

function checkSoon() {
  const route = state.route;
  state.jobs.check = { earlier: state.jobs.check?.result ?? state.jobs.check?.earlier, running: true };
  clearTimeout(timers.get("check"));
  timers.set("check", setTimeout(() => route === state.route && work({ kind: "check" }), CHECK_PAUSE));
}

/** The latest check's, which may be of the lexicon before the last edit. */
export const findings = () => (state.jobs.check?.result ?? state.jobs.check?.earlier)?.findings;

export function show(tab, column = state.kept.column) {
  keep({ tab, column, folded: false });
  if (tab === "why") explain();
}
