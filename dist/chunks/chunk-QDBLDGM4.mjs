import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  formatCount,
  listSome,
  plural
} from "./chunk-4OLPAQE5.mjs";

// src/report/loop-words.ts
function describeGoal({ targets, command, success, fixerTimeout, forbidden }) {
  const printing = success ? ` and prints "${success}"` : "";
  return [
    command ? `Goal: \`${command}\` exits 0${printing}.` : "Goal: every gate green, in one run on the final tree.",
    ...targets.map(({ name, gates, minCoverage, maxRounds, timeout }) => {
      const shown = gates.map((gate) => gate === "coverage" ? `coverage ${minCoverage}%` : gate);
      return `  ${name}: ${shown.join(", ")}; at most ${plural(maxRounds, "round")}; ${timeout} s a gate`;
    }),
    `Deadline of a fixer command: ${fixerTimeout} s a round.`,
    "Forbidden fixes:",
    ...forbidden.map((rule) => `  ${rule}`)
  ];
}
function describeStatus({ status, stop }) {
  return stop ? `${status} (${stop})` : status;
}
function describeTarget(target) {
  return `${describeStatus(target)}, ${target.rounds} of ${plural(target.maxRounds, "round")} used`;
}
function describeCount({ gate, count }) {
  return gate ? `${gate} ${formatCount(count)}` : "green";
}
function describeAttempt({ round, by, files, before, after, undone }) {
  const counts = [before, after].flatMap((each) => each ? describeCount(each) : []).join(" \u2192 ");
  const edit = files.length > 0 ? `edited ${listSome(files)}` : "edited nothing";
  const saved = undone?.patch ? ` The edit is in ${undone.patch}.` : "";
  return `Round ${round}, ${by}: ${counts}, ${edit}.${undone ? ` Undone: ${undone.reason}${saved}` : ""}`;
}
function targetsToTell({ targets }) {
  return targets.filter(({ stop, attempts }) => stop || attempts.length > 0).sort((a, b) => Number(!a.stop) - Number(!b.stop));
}
function closingNotes({ reason, files, patch, unguarded, push }) {
  return [
    reason,
    files.length > 0 ? `Edited ${plural(files.length, "file")}: ${listSome(files, 20)}.` : "No file was edited.",
    patch && `Patch: ${patch}`,
    ...unguarded.map((guard) => `Not guarded: ${guard}`),
    push?.note
  ].flatMap((note) => note || []);
}

export {
  describeGoal,
  describeStatus,
  describeTarget,
  describeAttempt,
  targetsToTell,
  closingNotes
};
