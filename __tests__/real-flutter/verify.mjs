// Judges the report of a run on real Flutter. See the flutter job in .github/workflows/ci.yml.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

const { packages } = JSON.parse(readFileSync(process.env.REPORT, 'utf8'));
const { green, red } = Object.fromEntries(packages.map((pkg) => [pkg.name, pkg]));

assert.deepEqual([green.runner, green.verdict, green.gates.test.passed], ['flutter', 'pass', 3]);
assert.equal(green.gates.test.engines[0].engine, process.env.ENGINE === 'bundle' ? 'bundle' : 'stock');
assert.deepEqual([green.gates.coverage.linesHit, green.gates.coverage.linesFound], [1, 2]);

const failure = red.gates.test.findings.find(({ file }) => file.endsWith('red/test/greeting_test.dart'));
assert.equal(failure.line, 7);
assert.match(failure.message, /Goodbye/);
assert.ok(red.gates.test.goldenFailures.some((image) => image.endsWith('failures/dot_testImage.png')));
