import { existsSync, lstatSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';
import path from 'node:path';
import { cli } from '../support/bundle.ts';
import { dartPackage } from '../support/dart.ts';
import { createRepository, temporaryFolder, writeFiles } from '../support/repository.ts';

export const ADD = 'int add(int a, int b) => a + b;\n';
export const BROKEN = 'int add(int a, int b) => a - b;\n';

export const cart = (files = {}) => createRepository(dartPackage('.', 'cart', files));

const SCRIPT = `
const { execSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const log = path.join(__dirname, 'calls.json');
const calls = fs.existsSync(log) ? JSON.parse(fs.readFileSync(log, 'utf8')) : [];
const step = require('./steps.json')[calls.length] ?? {};
const brief = JSON.parse(fs.readFileSync(process.env.GREEN_GATE_BRIEF, 'utf8'));
for (const [file, text] of Object.entries(step.write ?? {})) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  if (text === null) fs.rmSync(file);
  else fs.writeFileSync(file, text);
}
if (step.run) execSync(step.run);
calls.push({ brief, markdown: fs.readFileSync(0, 'utf8'), env: process.env });
fs.writeFileSync(log + '.new', JSON.stringify(calls));
fs.renameSync(log + '.new', log);
if (step.print) console.log(step.print);
if (step.hang) setInterval(() => {}, 1000);
process.exitCode = step.exit ?? 0;
`;

/** A fixer that takes one step a call, `{ write, run, print, hang, exit }`, and then does nothing. */
export function scriptedFixer(...steps) {
  const folder = temporaryFolder();
  writeFiles(folder, { 'fixer.cjs': SCRIPT, 'steps.json': JSON.stringify(steps) });
  const log = path.join(folder, 'calls.json');
  return {
    command: `"${process.execPath}" "${path.join(folder, 'fixer.cjs')}"`,
    calls: () => (existsSync(log) ? JSON.parse(readFileSync(log, 'utf8')) : []),
  };
}

export async function fix(repository, fixer, args = []) {
  const flags = fixer ? ['--fixer', fixer.command] : [];
  const { exitCode, stdout, stderr } = await cli(repository.root, ['fix', '--json', ...flags, ...args]);
  const report = JSON.parse(stdout);
  if (!report.loop) throw new Error(stderr);
  return { exitCode, stderr, report, loop: report.loop, target: report.loop.targets[0] };
}

/** A repository without Dart, whose goal prints `problems.txt` and fails unless that is empty. */
export function withProblems(problems, files = {}) {
  const goal = `const text = require('node:fs').readFileSync('problems.txt', 'utf8');
console.error(text);
process.exitCode = text ? 1 : 0;
`;
  return createRepository({ 'goal.cjs': goal, 'problems.txt': problems, 'src/a.c': '', ...files });
}

export const GOAL = ['--goal', `"${process.execPath}" goal.cjs`];
export const problems = (...names) =>
  names.map((name, index) => `src/a.c:${index + 1}: error: ${name}\n`).join('');
export const leave = (...names) => ({ write: { 'problems.txt': problems(...names) } });

/** Every file, link and folder outside `.git` and `.dart_tool`, and all that git knows. */
export function everything({ root, git }) {
  const entries = readdirSync(root, { recursive: true })
    .filter((name) => !/^\.(dart_tool|git(?![ai]|.hooks))/.test(name))
    .sort()
    .map((name) => {
      const file = path.join(root, name);
      const stats = lstatSync(file);
      const content = stats.isSymbolicLink()
        ? readlinkSync(file)
        : stats.isFile() && readFileSync(file, 'latin1');
      return [name, stats.mode, content];
    });
  const known = [
    'ls-files --stage -v',
    'stash list',
    'for-each-ref',
    'symbolic-ref HEAD',
    'status --porcelain',
  ];
  return { entries, git: known.map((line) => git(...line.split(' '))) };
}
