// Renders measurements as Markdown. Each figure is the median of the repeats.

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

const shown = (value, digits, unit) => (Number.isFinite(value) ? `${value.toFixed(digits)}${unit}` : '');
const seconds = (value) => shown(value, 2, ' s');
const megabytes = (bytes) => shown(bytes / 1e6, 0, ' MB');

function medianOf(runs, like, field) {
  const alike = runs.filter((run) => Object.entries(like).every(([key, value]) => run[key] === value));
  return median(alike.map((run) => run[field]));
}

function distinct(runs, ...fields) {
  const kinds = runs.map((run) => Object.fromEntries(fields.map((field) => [field, run[field]])));
  return [...new Map(kinds.map((kind) => [JSON.stringify(kind), kind])).values()];
}

function table(head, rows) {
  const line = (cells) => `| ${cells.map((cell) => String(cell).replaceAll('|', '\\|')).join(' | ')} |`;
  return rows.length > 0 ? [head, head.map(() => '---'), ...rows].map(line).join('\n') : '';
}

export function pipelineTable(runs) {
  const kinds = distinct(runs, 'name', 'state').flatMap((each) =>
    distinct(runs, 'pipeline').map(({ pipeline }) => ({ ...each, pipeline })),
  );
  const rows = kinds.map((kind) => {
    const of = (field, pipeline = kind.pipeline) => medianOf(runs, { ...kind, pipeline }, field);
    const wall = of('seconds');
    return [
      ...[kind.name, kind.state, kind.pipeline, seconds(wall)],
      ...['A', 'B'].map((baseline) => shown(of('seconds', baseline) / wall, 2, 'x')),
      ...[seconds(wall / of('packageCount')), seconds(of('cpuSeconds')), megabytes(of('peakBytes'))],
      seconds(of('ownCpuSeconds')) + shown((100 * of('ownCpuSeconds')) / wall, 1, '%)').replace(/^./, ' ($&'),
      megabytes(of('ownPeakBytes')),
    ];
  });
  const head = [
    'Case',
    'State',
    'Pipeline',
    'Wall',
    'Against A',
    'Against B',
    'Per package',
    'CPU',
    'Peak memory',
  ];
  return table([...head, 'Own CPU (of wall)', 'Own memory'], rows);
}

export function changeTable(runs) {
  const rows = distinct(runs, 'name', 'added', 'beside').map((kind) => {
    const pair = (field) => [false, true].map((isOn) => medianOf(runs, { ...kind, isOn }, field));
    const [[without, withThem], [cpuWithout, cpuWith]] = [pair('seconds'), pair('cpuSeconds')];
    const figures = [without, withThem, withThem - without, cpuWith - cpuWithout];
    return [kind.name, kind.added, kind.beside, ...figures.map(seconds)];
  });
  return table(['Case', 'Gates', 'Beside', 'Without', 'With', 'Added wall', 'Added CPU'], rows);
}

export function agreementText(name, { tests, files, lines, unmeasured, differences }, runCount) {
  if (differences.length > 0) {
    const listed = differences.slice(0, 20).map((each) => `\n  - ${each}`);
    return `- **${name}: THE ANSWERS DIFFER** (${differences.length})${listed.join('')}`;
  }
  if (runCount === 1) return `- ${name}: one run, so nothing was compared.`;
  const gap = unmeasured.length > 0 ? ` Green Gate gave no lines for ${unmeasured.join(', ')}.` : '';
  return `- ${name}: all ${runCount} runs agree on tests (${tests}) and covered lines (${lines}, in ${files} of the files).${gap}`;
}
