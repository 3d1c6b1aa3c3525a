import { transformSync } from 'esbuild';

/** Gives jest the same view of TypeScript and Dart files as the bundler has. */
export default {
  process(source, path) {
    const loader = path.endsWith('.dart') ? 'text' : 'ts';
    return transformSync(source, { loader, format: 'esm', sourcemap: 'inline', sourcefile: path });
  },
};
