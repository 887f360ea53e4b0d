// What is too slow to make for each test file. `global-setup.ts` makes each once in a run.
import { inject } from 'vitest';

export interface Resources {
  /** The folder of an initialised PostgreSQL cluster, to be copied. */
  cluster: string;
  /** The port of the PostgreSQL that no test may stop. */
  postgres: number;
}

declare module 'vitest' {
  interface ProvidedContext {
    resourcesUrl: string;
    /** For large files and for programs, which `tmpdir()` may not take. */
    tmpdirOnDisk: string;
  }
}

export async function shared<Name extends keyof Resources>(name: Name) {
  const response = await fetch(`${inject('resourcesUrl')}/${name}`);
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()) as Resources[Name];
}
