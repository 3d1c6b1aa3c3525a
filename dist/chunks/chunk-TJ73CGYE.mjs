import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  renderBrief
} from "./chunk-IVIRUBMA.mjs";
import {
  withScratchFolder
} from "./chunk-HTA5YGHE.mjs";
import {
  execute,
  outputOf
} from "./chunk-VLLEJCO5.mjs";
import {
  shorten
} from "./chunk-4OLPAQE5.mjs";

// src/fix/fixer.ts
import { writeFileSync } from "node:fs";
import path from "node:path";

// src/fix/withheld.ts
function withholding(secrets = []) {
  const holders = Object.entries(process.env).filter(
    ([, value]) => secrets.some((secret) => secret && value?.includes(secret))
  );
  return Object.fromEntries(holders.map(([name]) => [name, void 0]));
}

// src/fix/fixer.ts
var NEEDS_DECISION = /^NEEDS-DECISION:\s*(\S.*)/;
var ASKING = "If you need a product decision or a secret, do not guess: print a line that starts with `NEEDS-DECISION:` and holds your question.";
function commandFixer({ repository, configuration }, { signal, secrets }) {
  const { fixer: line, "fixer-timeout": timeout } = configuration.settings;
  if (!line) return void 0;
  return (brief) => withScratchFolder(async (scratch) => {
    const file = path.join(scratch, "brief.json");
    writeFileSync(file, JSON.stringify(brief, null, 2));
    let decision;
    const outcome = await execute(
      { program: line, args: [], cwd: repository.dir, shell: true },
      {
        ...{ timeout, signal, input: renderBrief(brief, ASKING), endsAlone: true },
        env: { ...withholding(secrets), GREEN_GATE_BRIEF: file },
        onStdoutLine: (said) => {
          decision = NEEDS_DECISION.exec(said)?.[1] ?? decision;
        }
      }
    );
    const output = outputOf(outcome) || void 0;
    const { exitCode, interruption } = outcome;
    if (decision && !interruption) return { output, decision: shorten(decision, 2e3) };
    if (exitCode === 0) return { output };
    const remedy = interruption?.kind === "deadline" ? " Mend what hangs, or raise `fixer-timeout`." : "";
    return {
      output,
      failure: `The fixer ${interruption?.text ?? `exited with code ${exitCode}`}.${remedy}`
    };
  });
}

export {
  withholding,
  commandFixer
};
