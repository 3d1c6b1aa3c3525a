import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  diffWorkingTree,
  historyOf
} from "./chunk-EIFJTFBL.mjs";

// src/change/head-lines.ts
async function setHeadLines(findings, head, run) {
  if (findings.length === 0) return;
  shiftToHead(findings, await hunksSinceHead(head, run));
}
async function hunksSinceHead(head, run) {
  const { root } = run.repository;
  await historyOf(root, "HEAD", run.baseHint?.login, run.signal).obtain(head);
  const merged = await diffWorkingTree(root, head, run.signal);
  return new Map(merged.flatMap(({ path, oldPath, hunks }) => oldPath ? [[path, hunks]] : []));
}
function shiftToHead(findings, hunksOf) {
  for (const finding of findings) {
    const line = oldLineOf(finding.line, hunksOf.get(finding.file) ?? []);
    if (line !== finding.line) finding.headLine = line;
  }
}
function oldLineOf(line, hunks) {
  const hunk = hunks.findLast(({ newStart: newStart2 }) => newStart2 <= line);
  if (!hunk) return line;
  const { oldStart, oldLines, newStart, newLines } = hunk;
  const step = line - newStart;
  return step >= newLines ? oldStart + oldLines + step - newLines : Math.max(1, oldStart + Math.min(step, oldLines - 1));
}

export {
  setHeadLines,
  hunksSinceHead,
  shiftToHead,
  oldLineOf
};
