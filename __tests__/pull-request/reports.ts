import { idMaker } from '../../src/report/finding-id.ts';
import { emptyReport, withVerdicts } from '../../src/report/verdict.ts';

export const commitNamed = (digit) => String(digit).repeat(40);

export function diagnostic(code, more = {}) {
  const { file = 'lib/cart.dart', line = 3 } = more;
  const finding = {
    id: idMaker('analyze')(file, code),
    fingerprint: `${code} @ ${file}:${line}`,
    file,
    line,
  };
  return { ...finding, severity: 'error', blocking: true, message: `Mend ${code}.`, ...more };
}

export function diagnostics(count, more = {}) {
  return Array.from({ length: count }, (_, index) =>
    diagnostic(`code_${index}`, { line: index + 1, ...more }),
  );
}

export function failedTest(name, more = {}) {
  const file = 'test/cart_test.dart';
  return diagnostic(name, { file, fingerprint: `${file}::${name}`, ...more });
}

export function gate(findings, more = {}) {
  return { verdict: findings.some((each) => each.blocking) ? 'fail' : 'pass', findings, ...more };
}

export function packageOf(gates, path = '.') {
  return { name: 'cart', path, runner: 'dart', gates, seconds: 1 };
}

export function reportOf(gates, more = {}) {
  return withVerdicts({ ...emptyReport(), commit: commitNamed('f'), packages: [packageOf(gates)], ...more });
}
