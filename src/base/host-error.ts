/** Something that the host can mend. Its message says how, and is printed without a stack trace. */
export class HostError extends Error {
  override name = 'HostError';
}
