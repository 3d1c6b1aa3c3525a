import * as core from '@actions/core';
import { distance } from 'fastest-levenshtein';
import { parseSettings, type StatedSettings, unknownSetting } from '../settings/parse.ts';
import { SETTING_NAMES } from '../settings/schema.ts';
import { onOff } from '../settings/values.ts';
import { UserError } from '../support/errors.ts';
import { ACTION_INPUTS } from './manifest.ts';

export interface Inputs {
  dir: string;
  token: string;
  fix: boolean;
  pushFixes: boolean;
  overrides: StatedSettings;
}

export function readInputs(): Inputs {
  rejectMisspelt([...SETTING_NAMES, ...Object.keys(ACTION_INPUTS)]);
  const stated = SETTING_NAMES.map((name) => [name, core.getInput(name, { trimWhitespace: false })] as const);
  const [fix, pushFixes] = [readSwitch('fix'), readSwitch('push-fixes')];
  if (pushFixes && !fix) throw new UserError('Input: push-fixes needs `fix: true`.');
  return {
    fix,
    pushFixes,
    dir: core.getInput('working-directory') || '.',
    token: core.getInput('github-token'),
    overrides: parseSettings(Object.fromEntries(stated.filter(([, text]) => text.trim() !== '')), 'Input'),
  };
}

function readSwitch(name: string): boolean {
  const { data } = onOff.safeParse(core.getInput(name) || false);
  if (data === undefined) throw new UserError(`Input: ${name}: expected true or false.`);
  return data;
}

/** GitHub only warns of an unknown input, and a threshold that is not read could make a false green. */
function rejectMisspelt(known: string[]): void {
  for (const [variable, text] of Object.entries(process.env)) {
    const name = /^INPUT_(.+)/.exec(variable)?.[1]?.toLowerCase();
    if (!name || !text || known.includes(name)) continue;
    // A workflow may have an INPUT_ variable of its own, but a shell's variable has no hyphen.
    const isMeantForUs =
      name.includes('-') || known.some((each) => distance(each, name.replaceAll('_', '-')) <= 2);
    if (isMeantForUs) throw new UserError(`Input: ${unknownSetting(name, known)}`);
  }
}
