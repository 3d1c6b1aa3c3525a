import { setAstGrepInstaller } from '../syntax/ast-grep-program.ts';

/** Lets the gates install ast-grep when they first need it and find none. `useCache` is the `cache` setting. */
export function provideAstGrep(useCache = true): void {
  setAstGrepInstaller(async () => (await import('./ast-grep-install.ts')).installAstGrep(useCache));
}
