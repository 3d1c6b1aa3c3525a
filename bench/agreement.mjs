const sumOf = (items, amount) => items.reduce((total, item) => total + amount(item), 0);
const describeTests = ({ passed, failed, skipped }) =>
  `${passed} passed, ${failed} failed, ${skipped} skipped`;

/**
 * Holds every run of a case to the first. Each has a `label` and its `packages`, with test counts and lines.
 * The product leaves generated files out and counts files that no test loads, so those may be missing on one side.
 */
export function compareRuns([first, ...others]) {
  const packages = [...first.packages.values()];
  const tests = sumOf(packages, (pkg) => pkg.tests.passed + pkg.tests.failed);
  const differences = tests === 0 ? [`${first.label} ran no test`] : [];
  const compared = new Map();
  const unmeasured = new Set();
  for (const other of others) {
    const differ = (place, ours, theirs) =>
      differences.push(`${place}: ${first.label} has ${ours}; ${other.label} has ${theirs}`);
    for (const folder of new Set([...first.packages.keys(), ...other.packages.keys()])) {
      const [ours, theirs] = [first, other].map((run) => run.packages.get(folder));
      const counts = [ours, theirs].map((pkg) => (pkg ? describeTests(pkg.tests) : 'no such package'));
      const named = [ours, theirs].map((pkg) =>
        pkg?.failures?.length ? ` (${pkg.failures.slice(0, 3).join('; ')})` : '',
      );
      if (counts[0] !== counts[1]) differ(folder, counts[0] + named[0], counts[1] + named[1]);
      if (!ours?.lines || !theirs?.lines) {
        if (ours?.lines?.size || theirs?.lines?.size) unmeasured.add(folder);
        continue;
      }
      for (const file of new Set([...ours.lines.keys(), ...theirs.lines.keys()])) {
        const sides = [ours, theirs].map((pkg) => pkg.lines.get(file));
        const present = sides.filter(Boolean);
        if (present.length === 1 && (present[0].isOptional ?? present[0].covered.length === 0)) continue;
        const difference = differenceOf(...sides);
        if (difference) differ(file, ...difference);
        else if (present[0].covered.length > 0) compared.set(file, present[0].covered.length);
      }
    }
  }
  const lines = sumOf([...compared.values()], (count) => count);
  return { tests, files: compared.size, lines, unmeasured: [...unmeasured], differences };
}

/** What each side says of the first line on which they differ. */
function differenceOf(...sides) {
  const states = sides.map(
    (side) =>
      new Map(
        ['covered', 'uncovered'].flatMap((state) => (side?.[state] ?? []).map((line) => [line, state])),
      ),
  );
  const line = states
    .flatMap((each) => [...each.keys()])
    .find((at) => states[0].get(at) !== states[1].get(at));
  return line && states.map((each) => `line ${line} ${each.get(line) ?? 'not counted'}`);
}
