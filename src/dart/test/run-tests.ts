import type { Run } from '../../run/run.ts';
import type { ReadyPackage } from '../../workspace/package.ts';
import { runInGroup } from '../group/engine.ts';
import type { TestRequest, TestRun } from './test-run.ts';

/** Runs a package's tests on the engine that its settings choose. */
export async function runTests(pkg: ReadyPackage, run: Run, request: TestRequest): Promise<TestRun> {
  if (pkg.settings['test-engine'] !== 'bundle') return runInGroup(pkg, run, request);
  const { runInBundles } = await import('../bundle/engine.ts');
  return runInBundles(pkg, request, request.cores ?? run.budget.cores);
}
