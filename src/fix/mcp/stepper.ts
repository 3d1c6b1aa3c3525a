import type { Brief } from '../../report/loop-types.ts';
import type { Report } from '../../report/types.ts';
import type { Fixer, FixerAnswer } from '../session.ts';

export type Step = { brief: Brief } | { report: Report };

/** Turns a loop that calls its fixer into one that the fixer calls: each `next` runs it up to its next brief. */
export function stepper(run: (fixer: Fixer) => Promise<Report>) {
  let deliver: (step: Step | Promise<Step>) => void;
  let resume: (answer: FixerAnswer) => void = () => {
    const fixer: Fixer = (brief) =>
      new Promise((answer) => {
        resume = answer;
        deliver({ brief });
      });
    const ending = run(fixer).then((report) => ({ report }));
    const finish = () => deliver(ending);
    ending.then(finish, finish);
  };
  /** Never call it before the last step has come. */
  return (answer: FixerAnswer) =>
    new Promise<Step>((resolve) => {
      deliver = resolve;
      resume(answer);
    });
}
