import { describeEnding, outputOf } from '../../../process/execute.ts';
import { couldNotStart } from '../../../process/shell-codes.ts';
import type { Report, Verdict } from '../../../report/types.ts';
import { sectionsOf } from '../../../report/verdict.ts';
import type { Run } from '../../../run/run.ts';
import { listSome } from '../../../support/words.ts';
import { DEFAULT_GATES, type GateName } from '../../names.ts';
import { type Check, type Clause, clausesOf, itemsOf, type Observation } from '../checks.ts';
import type { Contract } from '../load.ts';
import { type CommandTerm, GENERAL, type ShellTerm } from '../schema.ts';
import { runShell, shownLine } from './shell.ts';

export function commandChecks(contract: Contract): Check[] {
  const defaults = contract.terms.commands ? [] : DEFAULT_GATES;
  const clauses: Clause<CommandTerm>[] = [
    ...defaults.map((gate) => ({ criterion: GENERAL, address: [], term: { gate } })),
    ...clausesOf(contract, 'commands').flatMap(itemsOf),
  ];
  return clauses.map(({ term: stated, ...place }): Check => {
    const term = typeof stated === 'string' ? { run: stated } : stated;
    if ('run' in term)
      return {
        ...place,
        claim: `\`${shownLine(term)}\` exits 0`,
        observe: ({ run }) => observeLine(term, run),
      };
    const observe: Check['observe'] = async ({ report }) => observeGate(term.gate, report);
    return { ...place, claim: `the ${term.gate} gate is green`, rule: term.gate, observe };
  });
}

async function observeLine(term: ShellTerm, run: Run): Promise<Observation> {
  const outcome = await runShell(term, run);
  if (outcome.exitCode === 0) return {};
  const message = describeEnding(`\`${term.run}\``, outcome);
  const sighting = { message, output: outputOf(outcome) || undefined, command: shownLine(term) };
  if (!outcome.interruption && !couldNotStart(outcome)) return { sightings: [sighting] };
  const doubt = outcome.interruption ? message : `${message} Install what it runs, or correct the line.`;
  return { doubt, sightings: [{ ...sighting, tolerated: true }] };
}

/** The gate has run already, and has told its own findings. */
function observeGate(name: GateName, report: Report): Observation {
  const sections = sectionsOf(report).filter(({ gate }) => gate === name);
  if (sections.length === 0)
    return { doubt: `The ${name} gate did not run. Add it to \`gates\`, or state \`commands\` without it.` };
  const where = (...verdicts: Verdict[]) =>
    sections.filter(({ result }) => verdicts.includes(result.verdict));
  const unsure = where('undetermined', 'blocked').map(({ pkg }) => pkg?.name ?? 'the repository');
  const off = report.packages.filter(({ gates }) => !gates[name]).map((pkg) => pkg.name);
  return {
    sightings: where('fail').map(({ pkg, result }) => ({
      message: `The ${name} gate failed${pkg ? ` in ${pkg.name}` : ''}. Mend its findings.`,
      // Mending some of the gate's findings is progress, so it must not look like the same failure.
      identity: JSON.stringify([pkg?.path, result.findings.map(({ id }) => id).sort(), result.observed]),
      command: result.command,
    })),
    doubt: unsure[0] && `The ${name} gate has no verdict in ${listSome(unsure)}. Mend that first.`,
    idle: where('pass').length > 0 ? undefined : `The ${name} gate had nothing to measure.`,
    notes: off.length > 0 ? [`The ${name} gate is off in ${listSome(off)}.`] : [],
  };
}
