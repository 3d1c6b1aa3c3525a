import { setAstGrepInstaller } from '../syntax/ast-grep-program.ts';

/** Lets the gates install ast-grep when they first need it and find none. Without `transferProgram`, no cache is used. */
export function provideAstGrep(transferProgram: string | undefined): void {
  setAstGrepInstaller(async () => (await import('./ast-grep-install.ts')).installAstGrep(transferProgram));
}
