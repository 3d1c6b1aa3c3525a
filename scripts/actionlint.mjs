// Lints this repository's workflows, and those that it ships as examples.
import { execa } from 'execa';
import { globby } from 'globby';
import { condaTool } from './toolchain.mjs';

const actionlint = await condaTool('actionlint', 'actionlint');
if (!actionlint) throw new Error('Put actionlint or micromamba on PATH.');
const workflows = await globby(['.github/workflows/*.yml', 'examples/workflows/*.yml']);
process.exitCode = (await execa(actionlint, workflows, { stdio: 'inherit', reject: false })).exitCode ?? 1;
