export interface Problem {
  severity: 'error' | 'warning';
  tenant: string;
  /** The layer that has the file, unless that is the brand's own. */
  layer?: string;
  /** Every brand that has this problem of a family's, where it is listed once for them all. */
  tenants?: string[];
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

/** Where a value was written. */
export interface Origin {
  layer: string;
  file: string;
  line: number;
}

interface Found {
  file: string;
  place: Place;
  isOverruled?: boolean;
}

const places = new WeakMap<Problem, Found>();

/** Where a problem was found, before that was traced to a layer's line. The Studio shows it beside that field. */
export function foundAt(problem: Problem): Found {
  return places.get(problem) ?? { file: problem.file, place: problem.line };
}

/** What the findings of a tenant's layers share. */
interface Collected {
  ownLayer: string;
  problems: Problem[];
  seen: Set<string>;
  counts: Record<Problem['severity'], number>;
}

/** Collects one tenant's problems, and knows where each value was written. */
export class Findings {
  readonly problems: Problem[];
  private readonly locators = new Map<string, (path: JsonPath) => Origin>();

  constructor(
    private readonly tenant: string,
    readonly layer = tenant,
    private readonly collected: Collected = {
      ownLayer: layer,
      problems: [],
      seen: new Set(),
      counts: { error: 0, warning: 0 },
    },
  ) {
    this.problems = collected.problems;
  }

  /** Further warnings are dropped, so a caller can skip the work of wording one. */
  get isFullOfWarnings(): boolean {
    return this.collected.counts.warning > MAX_PROBLEMS;
  }

  /** Adds to the same problems, but takes each place to be in that layer's files, not in the merged ones. */
  forLayer(layer: string): Findings {
    return new Findings(this.tenant, layer, this.collected);
  }

  setLines(file: string, lineOf: (path: JsonPath) => number): void {
    this.setOrigins(file, (path) => ({ layer: this.layer, file, line: lineOf(path) }));
  }

  setOrigins(file: string, originOf: (path: JsonPath) => Origin): void {
    this.locators.set(file, originOf);
  }

  /** A value that is left out has the origin of what would enclose it. A line is in the last layer that has the file. */
  originOf(file: string, place: Place): Origin {
    const isLine = typeof place === 'number';
    const origin = this.locators.get(file)?.(isLine ? [] : place) ?? { layer: this.layer, file, line: 1 };
    return isLine ? { ...origin, line: place } : origin;
  }

  lineOf(file: string, place: Place): number {
    return this.originOf(file, place).line;
  }

  /** As "theme.json:3", or "_group/theme.json:3" outside the brand's own layer. */
  locationOf(file: string, place: Place): string {
    const origin = this.originOf(file, place);
    const prefix = origin.layer === this.collected.ownLayer ? '' : `${origin.layer}/`;
    return `${prefix}${origin.file}:${origin.line}`;
  }

  error(file: string, place: Place, message: string): void {
    this.add('error', file, place, message);
  }

  warn(file: string, place: Place, message: string): void {
    this.add('warning', file, place, message);
  }

  /** Warns of a value that the law sets aside. A folder with one is still served, but the Studio publishes no new one. */
  overrule(file: string, place: Place, message: string): void {
    this.add('warning', file, place, message, true);
  }

  private add(
    severity: Problem['severity'],
    name: string,
    place: Place,
    message: string,
    isOverruled = false,
  ): void {
    const { ownLayer, seen, counts } = this.collected;
    if (counts[severity] > MAX_PROBLEMS) return;
    const { layer, file, line } = this.originOf(name, place);
    const problem = {
      severity,
      tenant: this.tenant,
      ...(layer !== ownLayer && { layer }),
      file,
      line,
      message,
    };
    const text = formatProblem(problem);
    if (seen.has(text)) return;
    seen.add(text);
    places.set(problem, { file: name, place, isOverruled });
    const tooMany = `There are more than ${MAX_PROBLEMS} ${severity}s, and the rest are not listed.`;
    this.problems.push(++counts[severity] > MAX_PROBLEMS ? { ...problem, message: tooMany } : problem);
  }
}

export function isError(problem: Problem): boolean {
  return problem.severity === 'error';
}

/** The same for every brand that inherits the problem. */
export function problemKey({ severity, tenant, layer, file, line, message }: Problem): string {
  return `${layer ?? tenant}/${file}:${line} ${severity}: ${message}`;
}

const MAX_TENANTS_NAMED = 3;

export function formatProblem(problem: Problem): string {
  const { layer, tenant, tenants = [tenant] } = problem;
  if (layer === undefined) return problemKey(problem);
  const others = tenants.length - MAX_TENANTS_NAMED;
  const names = tenants.slice(0, MAX_TENANTS_NAMED).join(', ') + (others > 0 ? ` and ${others} more` : '');
  return `${problemKey(problem)} (for ${names})`;
}

/** Lists a family's problem once, with all the brands that it reaches. */
export function withoutRepeats(problems: readonly Problem[]): Problem[] {
  const firsts = new Map<string, Problem>();
  for (const problem of problems) {
    const key = problemKey(problem);
    const first = firsts.get(key);
    if (!first) firsts.set(key, { ...problem, ...(problem.layer && { tenants: [problem.tenant] }) });
    else if (problem.layer) first.tenants?.push(problem.tenant);
  }
  return [...firsts.values()];
}

/** The layer, file and line of a location that `Findings.locationOf` gave. */
export function placeOf(location: string): Pick<Problem, 'layer' | 'file' | 'line'> {
  const [, layer, file = '', line = 1] =
    /^(?:(_[^/]*|[^/]* \(published\))\/)?(.*?)(?::(\d+))?$/s.exec(location) ?? [];
  return { ...(layer && { layer }), file, line: Number(line) };
}

/** A value as a message quotes it: as JSON, and cut short. */
export function quote(value: unknown): string {
  const text = JSON.stringify(value);
  return text.length > 60 ? `${text.slice(0, 57)}…` : text;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A path as a message names it: "landing[0].type". */
export function nameOf(path: JsonPath): string {
  const steps = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`));
  return steps.join('').replace(/^\./, '') || 'The file';
}
