// A host in Node.js keeps one factflow process running, and asks it for a plan whenever it needs one.
//
//   node examples/pipe.mjs [COMMAND...]    COMMAND is by default `factflow`

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

const [program = "factflow", ...options] = process.argv.slice(2);
const service = spawn(program, [...options, "plan", "-", "--format", "jsonl"], {
  stdio: ["pipe", "pipe", "inherit"],
});
const answers = createInterface({ input: service.stdout })[Symbol.asyncIterator]();

// Each line gets one answer, in order, so calls may also overlap.
async function plan(document) {
  service.stdin.write(`${JSON.stringify(document)}\n`);
  const { value, done } = await answers.next();
  if (done) throw new Error("factflow has stopped");
  const answer = JSON.parse(value);
  if (answer.error) throw new Error(answer.error);
  return answer;
}

try {
  await plan({ item: [] });
} catch (error) {
  console.log(`refused: ${error.message}`);
}

const { sentences } = await plan({
  entities: { torc: { pronoun: "it" }, marsh: { pronoun: "she" } },
  items: [
    { id: "finder", cf: ["marsh"] },
    { id: "what", cf: ["torc"] },
    { id: "found", cf: ["marsh", "torc"] },
  ],
  constraints: { first: "what" },
});
for (const { facts, mentions } of sentences) {
  const references = mentions.map(({ entity, role, form }) => `${entity} (${role}, ${form})`);
  console.log(`${facts.join(" + ")}: ${references.join(", ")}`);
}
service.stdin.end();
