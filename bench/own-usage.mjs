// Loaded into the product's process with --import, to record what that process alone used.
import { writeFileSync } from 'node:fs';
import { statusBytes } from './measure.mjs';

process.on('exit', () => {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  const usage = {
    ownCpuSeconds: (userCPUTime + systemCPUTime) / 1e6,
    // On Linux, maxRSS starts from the size of the parent at the fork.
    ownPeakBytes: statusBytes('self', 'VmHWM') || maxRSS * 1024,
  };
  writeFileSync(process.env.BENCH_USAGE_FILE, JSON.stringify(usage));
});
