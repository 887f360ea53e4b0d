// Makes a fresh or updated clone runnable: installs and builds, but only what is missing or stale.
import { execSync } from 'node:child_process';
import { BUILD_STAMP, isInstalled, ROOT, readStamp, sourceFingerprint } from './fingerprint.js';

const isBuilt = readStamp(BUILD_STAMP) === sourceFingerprint();
const withTools = !isBuilt || process.env.npm_lifecycle_event !== 'start';

if (!isInstalled({ withTools })) {
  console.log('Installing the dependencies…');
  execSync('npm ci --include=dev --ignore-scripts', { cwd: ROOT, stdio: 'inherit' });
}
if (!isBuilt) {
  console.log('Building…');
  await import('./build.js');
}
