// Usage: npm run bench -- --help
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, loadavg, tmpdir, totalmem } from 'node:os';
import path from 'node:path';
import { InvalidArgumentError, program } from 'commander';
import { execa } from 'execa';
import { dartEnvironment } from '../scripts/toolchain.mjs';
import { compareRuns } from './agreement.mjs';
import { compileFormatCoverage } from './baselines.mjs';
import { createCase, DEFAULT_CASES, isCase } from './cases.mjs';
import { compareChangeGates, comparePipelines, PIPELINES } from './experiments.mjs';
import { agreementText, changeTable, pipelineTable } from './tables.mjs';

const STAND_IN = `**THESE FIGURES ARE OF THE STAND-IN, NOT OF package:test, AND A RAN NO format_coverage.
THEY SHOW THAT THE BENCHMARK WORKS, AND NOTHING ABOUT SPEED.**`;

function accept(value, isValid, expected) {
  if (!isValid) throw new InvalidArgumentError(`Expected ${expected}.`);
  return value;
}
const someOf = (known) => (text) => {
  const chosen = [...new Set(text.split(','))];
  return accept(
    chosen,
    chosen.every((each) => known.includes(each)),
    `some of ${known}`,
  );
};
const count = (text) => accept(Number(text), /^[1-9]\d*$/.test(text), 'a whole number from 1');
const setting = (text, earlier) => {
  const [, name, value] = /^([\w-]+)=(.*)$/s.exec(text) ?? [];
  return accept({ ...earlier, [name]: value }, name, 'name=value');
};

// npm runs scripts in the project's folder, but a path is meant from where the user stands.
process.chdir(process.env.INIT_CWD ?? '.');
const [pipelines, states] = [Object.keys(PIPELINES), ['cold', 'warm']];
program
  .name('npm run bench --')
  .description('Times Green Gate and two baselines in turn. Exits with 1 if their answers differ.')
  .argument(
    '[cases...]',
    'folders, one-test, packages-N, files-N, small-N, change-N-UNTOUCHED',
    DEFAULT_CASES,
  )
  .option('--pipelines <list>', 'which to run', someOf(pipelines), pipelines)
  .option('--states <list>', 'which to report', someOf(states), states)
  .option('--repeats <n>', 'runs of each, of which the median is shown', count, 3)
  .option(
    '--set <name=value>',
    'a setting of Green Gate; only and exclude bind the baselines too',
    setting,
    {},
  )
  .parse();
const [cases] = program.processedArgs;
const { set, ...options } = program.opts();
for (const name of cases) if (!isCase(name)) program.error(`${name} is neither a case nor a folder.`);

const { env: inherited, standIn, close } = await dartEnvironment();
const scratch = realpathSync(mkdtempSync(path.join(tmpdir(), 'green-gate-bench-')));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));
process.on('SIGINT', () => process.exit(130));
try {
  const isOfJob = ([name]) => /^(GITHUB|INPUT|ACTIONS|RUNNER)_/.test(name);
  const env = Object.fromEntries(Object.entries(inherited).filter((entry) => !isOfJob(entry)));
  const machine = [
    `${availableParallelism()} cores (${cpus()[0]?.model}), ${(totalmem() / 2 ** 30).toFixed(0)} GiB`,
    `load ${loadavg()[0].toFixed(1)} at the start`,
    /version: (\S+)/.exec((await execa('dart', ['--version'], { env })).stdout)?.[1].replace(/^/, 'Dart '),
    `Node ${process.versions.node}`,
  ];
  const formatCoverage = standIn ? undefined : await compileFormatCoverage(path.join(scratch, 'tool'), env);
  const settings = { gates: 'analyze,format,test,coverage', 'min-coverage': '0', ...set };
  const context = { ...options, env, settings, formatCoverage };

  const [runs, changeRuns, notes] = [[], [], []];
  for (const [index, name] of cases.entries()) {
    try {
      const subject = await createCase(name, path.join(scratch, String(index), 'source'));
      if (subject.base) changeRuns.push(...(await compareChangeGates(subject, context)));
      else {
        const own = await comparePipelines(subject, context);
        const agreement = compareRuns(own);
        runs.push(...own.map(({ packages: _, ...figures }) => figures));
        notes.push(agreementText(subject.name, agreement, own.length));
        if (agreement.differences.length > 0) process.exitCode = 1;
      }
    } catch (error) {
      notes.push(`- **${name}: NOT MEASURED.** ${error.message}`);
      process.exitCode = 1;
    }
  }
  const method = `${machine.join(', ')}. Medians of ${options.repeats}.`;
  const parts = [standIn && STAND_IN, method, pipelineTable(runs), changeTable(changeRuns), notes.join('\n')];
  console.log(parts.filter(Boolean).join('\n\n'));
} finally {
  await close();
}
