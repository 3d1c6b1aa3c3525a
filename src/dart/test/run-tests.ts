import type { Run } from '../../run/run.ts';
import type { ReadyPackage } from '../../workspace/package.ts';
import { runInGroup } from '../group/engine.ts';
import type { TestRequest, TestRun } from './test-run.ts';

/** Runs a package's tests on the engine that its settings choose. */
export function runTests(pkg: ReadyPackage, run: Run, request: TestRequest): Promise<TestRun> {
  return runInGroup(pkg, run, request);
}
