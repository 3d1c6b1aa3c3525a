import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { messageOf } from '../support/errors.ts';
import { asMap, readYamlMap, type YamlMap } from '../support/files.ts';
import { firstLine } from '../support/words.ts';
import type { Package } from '../workspace/package.ts';
import { ACTION_ADDRESS } from './address.ts';
import { leave, type Place, type Survey } from './habits.ts';
import { surveyScript } from './scripts.ts';
import {
  surveyVeryGoodCall,
  surveyVeryGoodCoverage,
  surveyVeryGoodFile,
  VERY_GOOD_WORKFLOW,
} from './very-good.ts';

export const WORKFLOWS = '.github/workflows';
/** GitHub's own limit. */
const MAX_MATRIX_JOBS = 256;
const MAX_CALL_DEPTH = 3;

interface Scope extends Place {
  root: string;
  depth: number;
}

/** Reads what the repository's workflows and very_good.yaml files ask of its packages today. */
export function surveyRepository(root: string, packages: Package[]): Survey {
  const survey: Survey = { usages: [], leftovers: [], dartVersions: [], flutters: [], ownWorkflows: [] };
  const attempt = (source: string, read: () => void) => {
    try {
      read();
    } catch (error) {
      leave({ source, survey }, `It was not read: ${firstLine(messageOf(error))}`);
    }
  };
  const names = existsSync(path.join(root, WORKFLOWS)) ? readdirSync(path.join(root, WORKFLOWS)) : [];
  for (const source of names
    .filter((name) => /\.ya?ml$/.test(name))
    .map((name) => `${WORKFLOWS}/${name}`)
    .sort()) {
    attempt(source, () => {
      const workflow = readYamlMap(path.join(root, source), source);
      // One that can only be called is read with its caller's inputs.
      if (Object.keys(asMap(workflow.on)).join() !== 'workflow_call')
        surveyWorkflow(workflow, { root, source, survey, folder: '.', depth: 0 });
    });
  }
  for (const pkg of packages) attempt('very_good.yaml', () => surveyVeryGoodFile(pkg, root, survey));
  return survey;
}

function surveyWorkflow(workflow: YamlMap, scope: Scope): void {
  const folderOf = (holder: YamlMap) => asMap(asMap(holder.defaults).run)['working-directory'];
  for (const stated of Object.values(asMap(workflow.jobs)).map(asMap)) {
    const withEnv = fillIn(stated, 'env', { ...asMap(workflow.env), ...asMap(stated.env) });
    for (const matrix of combinationsOf(asMap(asMap(stated.strategy).matrix))) {
      const job = fillIn(withEnv, 'matrix', matrix);
      const veryGood = VERY_GOOD_WORKFLOW.exec(String(job.uses))?.[1];
      if (veryGood) surveyVeryGoodCall(veryGood, job, scope);
      else if (job.uses) surveyLocalCall(job, scope);
      else surveySteps(job.steps, { ...scope, folder: String(folderOf(job) ?? folderOf(workflow) ?? '.') });
    }
  }
}

function surveySteps(steps: unknown, scope: Scope): void {
  const { survey, source } = scope;
  for (const step of [steps].flat().map(asMap)) {
    const inputs = asMap(step.with);
    const text = (name: string) => String(inputs[name] ?? '') || undefined;
    const is = (address: string) => String(step.uses).toLowerCase().startsWith(address.replace(/@.*|$/, '@'));
    if (step.run)
      surveyScript(String(step.run), { ...scope, folder: String(step['working-directory'] ?? scope.folder) });
    else if (is('dart-lang/setup-dart')) survey.dartVersions.push(text('sdk') ?? 'stable');
    else if (is('subosito/flutter-action'))
      survey.flutters.push({ version: text('flutter-version'), channel: text('channel') });
    else if (is('verygoodopensource/very_good_coverage')) surveyVeryGoodCoverage(inputs, scope);
    else if (is(ACTION_ADDRESS))
      survey.ownWorkflows.push({ source, folder: text('working-directory') ?? '.' });
    else surveyLocalCall(step, scope);
  }
}

/** Follows `uses: ./…` into a composite action or a reusable workflow of the same repository. */
function surveyLocalCall(call: YamlMap, scope: Scope): void {
  const target = String(call.uses);
  if (!target.startsWith('./') || scope.depth >= MAX_CALL_DEPTH) return;
  const source = (/\.ya?ml$/.test(target) ? [''] : ['action.yml', 'action.yaml'])
    .map((name) => path.posix.join(target, name))
    .find((file) => existsSync(path.join(scope.root, file)));
  if (!source) return;
  const called = readYamlMap(path.join(scope.root, source), source);
  const declared = Object.entries(asMap(called.inputs ?? asMap(asMap(called.on).workflow_call).inputs));
  const defaults = Object.fromEntries(declared.map(([name, input]) => [name, asMap(input).default ?? '']));
  const filled = fillIn(called, 'inputs', { ...defaults, ...asMap(call.with) });
  const inner = { ...scope, source, folder: '.', depth: scope.depth + 1 };
  surveyWorkflow(filled, inner);
  surveySteps(asMap(filled.runs).steps, inner);
}

/** Each combination of a matrix's lists, and each of its `include` entries. */
function combinationsOf({ include, exclude: _, ...lists }: YamlMap): YamlMap[] {
  const product = Object.entries(lists).reduce<YamlMap[]>(
    (partial, [name, values]) =>
      partial
        .flatMap((each) => [values].flat().map((value) => ({ ...each, [name]: value })))
        .slice(0, MAX_MATRIX_JOBS),
    [{}],
  );
  const added = [include ?? []].flat().map((entry) => ({ ...product[0], ...asMap(entry) }));
  return added.length > 0 && Object.keys(lists).length === 0 ? added : [...product, ...added];
}

/** Replaces each expression that only names one of `values`, such as `matrix.sdk`. Any other stays. */
function fillIn(map: YamlMap, context: string, values: YamlMap): YamlMap {
  const expression = new RegExp(`\\$\\{\\{\\s*${context}\\.([\\w.-]+)\\s*\\}\\}`, 'g');
  const lookUp = (whole: string, keys: string) =>
    String(keys.split('.').reduce<unknown>((value, key) => asMap(value)[key], values) ?? whole);
  return JSON.parse(JSON.stringify(map), (_, each) =>
    typeof each === 'string' ? each.replace(expression, lookUp) : each,
  );
}
