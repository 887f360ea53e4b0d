export interface Finding {
  topic: string;
  isFine: boolean;
  /** For a failure, it also says how to mend it. */
  text: string;
}

export function passed(topic: string, text: string): Finding {
  return { topic, isFine: true, text };
}

export function failed(topic: string, text: string): Finding {
  return { topic, isFine: false, text };
}
