export interface Problem {
  severity: 'error' | 'warning';
  tenant: string;
  /** Relative to the tenant's folder. */
  file: string;
  line: number;
  message: string;
}

export type JsonPath = readonly (string | number)[];

/** A line number, or the path of a value in a file that has been parsed. */
export type Place = number | JsonPath;

/** Of each severity. A file of the wrong kind can have millions, and describing them would stall every brand. */
export const MAX_PROBLEMS = 200;

/** Collects one folder's problems, and knows which line each value is on. */
export class Findings {
  readonly problems: Problem[] = [];
  private readonly said = new Set<string>();
  private readonly counts = { error: 0, warning: 0 };
  private readonly locators = new Map<string, (path: JsonPath) => number>();

  constructor(private readonly tenant: string) {}

  /** Once it is, a warning is not worth wording. */
  get isFullOfWarnings(): boolean {
    return this.counts.warning > MAX_PROBLEMS;
  }

  learnLines(file: string, lineOf: (path: JsonPath) => number): void {
    this.locators.set(file, lineOf);
  }

  lineOf(file: string, place: Place): number {
    return typeof place === 'number' ? place : (this.locators.get(file)?.(place) ?? 1);
  }

  error(file: string, place: Place, message: string): void {
    this.add('error', file, place, message);
  }

  warn(file: string, place: Place, message: string): void {
    this.add('warning', file, place, message);
  }

  private add(severity: Problem['severity'], file: string, place: Place, message: string): void {
    if (this.counts[severity] > MAX_PROBLEMS) return;
    const problem = { severity, tenant: this.tenant, file, line: this.lineOf(file, place), message };
    const text = formatProblem(problem);
    if (this.said.has(text)) return;
    this.said.add(text);
    const tooMany = `There are more than ${MAX_PROBLEMS} ${severity}s, and the rest are not listed.`;
    this.problems.push(++this.counts[severity] > MAX_PROBLEMS ? { ...problem, message: tooMany } : problem);
  }
}

export function isError(problem: Problem): boolean {
  return problem.severity === 'error';
}

export function formatProblem({ severity, tenant, file, line, message }: Problem): string {
  return `${tenant}/${file}:${line} ${severity}: ${message}`;
}

/** A value as a message quotes it: as JSON, and cut short. */
export function quote(value: unknown): string {
  const text = JSON.stringify(value);
  return text.length > 60 ? `${text.slice(0, 57)}…` : text;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
