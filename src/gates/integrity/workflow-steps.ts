import { asMap, type YamlMap } from '../../support/files.ts';
import { pairUp } from './pairing.ts';
import { join, type Sides, type Tree } from './sides.ts';
import { yamlIn } from './yaml-files.ts';

/** A workflow's step that runs this action. */
export interface Step {
  file: string;
  job: string;
  /** The folder that it checks. */
  folder: string;
  inputs: YamlMap;
  /** The keys that keep its failure from counting. */
  excuses: string[];
}

const WORKFLOW = /^\.github\/(workflows\/[^/]+|.+\/action)\.ya?ml$/;
const OUR_NAME = /green[-_ ]?gate/i;

export function stepsIn(tree: Tree, file: string | undefined): Step[] {
  if (!file || !WORKFLOW.test(file)) return [];
  const { jobs, runs } = yamlIn(tree, file);
  const steps = Object.entries({ ...asMap(jobs), runs }).flatMap(([job, value]) =>
    [asMap(value).steps]
      .flat()
      .map(asMap)
      .filter(({ uses }) => typeof uses === 'string' && isOurs(tree, uses))
      .map((step) => {
        const stated = Object.entries(asMap(step.with)).filter(([, input]) => (input ?? '') !== '');
        const inputs = Object.fromEntries(stated.map(([key, input]) => [key.toLowerCase(), String(input)]));
        const given = inputs['working-directory'] ?? '.';
        const folder = /\$\{\{|^\/|\.\./.test(given) ? '.' : join(given, '.').replace(/\/$/, '');
        return { file, job, folder, inputs, excuses: [step, asMap(value)].flatMap(excusesOf) };
      }),
  );
  // A shard's step has the settings, and counts only through the step that merges it.
  const merges = steps.filter(({ inputs }) => inputs.merge);
  const throughMerge = merges.length > 0 ? merges.flatMap(({ excuses }) => excuses) : ['shard'];
  return steps
    .filter(({ inputs }) => !inputs.merge)
    .map((step) => (step.inputs.shard ? { ...step, excuses: [...step.excuses, ...throughMerge] } : step));
}

function isOurs(tree: Tree, uses: string): boolean {
  if (!uses.startsWith('./')) return OUR_NAME.test(uses.replace(/@.*/, ''));
  const { name, runs } = yamlIn(tree, join(uses, 'action.yml'));
  return asMap(runs).using !== 'composite' && OUR_NAME.test(String(name ?? uses));
}

function excusesOf(stepOrJob: YamlMap): string[] {
  const isFalse = (value: unknown) => /^(\$\{\{)?\s*false\s*(\}\})?$/.test(String(value));
  return [
    ...(isFalse(stepOrJob['continue-on-error'] ?? false) ? [] : ['continue-on-error']),
    ...(isFalse(stepOrJob.if) ? ['if'] : []),
  ];
}

/** Our steps in the changed workflows: each of the head with what it was, and those that came or went. */
export function changedSteps({ base, head, files }: Sides) {
  const stated = ({ inputs, excuses }: Step) => JSON.stringify([Object.entries(inputs).sort(), excuses]);
  return pairUp(
    files.flatMap(({ oldPath }) => stepsIn(base, oldPath)),
    files.flatMap(({ path }) => stepsIn(head, path)),
    (step) => `${step.file}\0${step.job}\0${stated(step)}`,
    stated,
    (step) => `${step.file}\0${step.job}\0${step.folder}`,
    (step) => step.folder,
    () => '',
  );
}
