/** Shrinking keeps a step list only if it still breaks the same `rule`. */
export interface Violation {
  rule: string;
  detail: string;
}

export type Complain = (rule: string, detail: string) => void;
