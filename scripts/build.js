// Compiles the TypeScript into dist/, and bundles the live board's page. npm runs this as `prepare`: after an install, and before a pack.
import { execFileSync } from 'node:child_process';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildPage } from './build-page.js';
import { BUILD_STAMP, ROOT, sourceFingerprint } from './fingerprint.js';

const compiler = join(ROOT, 'node_modules/typescript/bin/tsc');
const projects = ['tsconfig.json', 'src/playground/page/tsconfig.json'];

// An install without the tools may leave no compiler. `npm start` installs it when a build is due.
if (existsSync(compiler)) {
  const fingerprint = sourceFingerprint();
  rmSync(join(ROOT, 'dist'), { recursive: true, force: true });
  for (const project of projects) {
    execFileSync(process.execPath, [compiler, '--project', project, '--noCheck'], { cwd: ROOT, stdio: 'inherit' });
  }
  // The bundler and the page's libraries are dependencies, so that `npm ci --omit=dev` builds the page too.
  buildPage();
  writeFileSync(BUILD_STAMP, fingerprint);
}
