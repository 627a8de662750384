import { deepEqual } from 'fast-equals';
import { isFamily } from '@/server/tenants/compile/layer';
import { wordingKeyOf } from '@/server/tenants/compile/reading/read-locales';
import { flagNodesOf } from '@/server/tenants/published/flag-nodes';
import { siteNameOf } from '@/server/tenants/published/read-site-files';
import type { SiteProblem } from '@/shared/features/studio/endpoints/parts';
import { FLAGS_FILE, isSiteFile, type SiteFiles, STYLES_FILE } from '@/shared/site/site-files';
import { foundAt, isError, type JsonPath, nameOf, type Problem } from '@/shared/tenant/findings';
import { listFlags } from '@/shared/tenant/resolve-flags';
import { compileBrand, type CompiledBrand } from './compile-site';
import { type LiveSite, proposalOf } from './live-site';
import { sampleTextWarnings } from './sample-texts';
import type { Studio } from './studio';

const PRIVATE_FILE = 'operations.json';

type Described = Omit<SiteProblem, 'brands' | 'isNew'>;

/** The path in `SiteFiles`, where these three differ from the files that are compiled. */
function pathIn(files: SiteFiles, file: string, place: number | JsonPath): JsonPath {
  if (typeof place === 'number') return file === STYLES_FILE ? ['own', place] : [];
  if (file.startsWith('locales/') && place.length > 0)
    return [wordingKeyOf(place.slice(0, -1), String(place.at(-1)))];
  if (file !== FLAGS_FILE) return place;
  const flag = listFlags(flagNodesOf(files[file] ?? {})).findLast(({ path }) =>
    path.every((step, index) => step === place[index]),
  );
  return flag ? ['enabled', flag.id] : [];
}

function describe(problem: Problem, files: SiteFiles): Described {
  const { severity, message, line } = problem;
  const { file: written, place } = foundAt(problem);
  const file = siteNameOf(written);
  if (file === PRIVATE_FILE)
    return {
      severity,
      file,
      path: [],
      message: `A private setting is at fault, on line ${line} of ${file}. Whoever looks after this brand's folder can see why.`,
    };
  const prefix = typeof place === 'number' ? undefined : `${nameOf(place)}: `;
  return {
    severity,
    file,
    path: [...pathIn(files, file, place)],
    message: prefix && message.startsWith(prefix) ? message.slice(prefix.length) : message,
  };
}

/** A path changes when an item is added above, so it only tells apart problems that are otherwise alike. */
function isNewAmong(problem: Described, all: readonly Described[], old: readonly Described[]): boolean {
  const isAlike = ({ file, message }: Described): boolean =>
    file === problem.file && message === problem.message;
  const earlier = old.filter(isAlike);
  return (
    all.filter(isAlike).length > earlier.length && !earlier.some(({ path }) => deepEqual(path, problem.path))
  );
}

/** The problems that a brand would have if `live` had these files. `proposed` is that brand, compiled. */
export async function problemsOfBrand(
  studio: Studio,
  live: LiveSite,
  files: SiteFiles,
  proposed: CompiledBrand,
): Promise<SiteProblem[]> {
  if (proposed.problems.length === 0) return [];
  const now = await compileBrand(studio, live, proposed.id);
  const old = now.problems.map((problem) => describe(problem, live.files));
  const all = proposed.problems.map((problem) => describe(problem, files));
  return proposed.problems.flatMap((problem): SiteProblem | [] => {
    const described = describe(problem, files);
    const isNew = isNewAmong(described, all, old);
    if (isNew && foundAt(problem).isOverruled)
      return { ...described, severity: 'error', brands: [proposed.id], isNew };
    if (!isNew && !isError(problem) && !isSiteFile(described.file)) return [];
    // One brand's broken folder must not hold up the rest of its family.
    const isItsOwn = isError(problem) && !isNew && isFamily(live.id) && !isFamily(problem.layer ?? '');
    const waits = {
      severity: 'warning',
      message: `This brand gets the changes once its own folder is mended. ${described.message}`,
    } as const;
    return { ...described, ...(isItsOwn && waits), brands: [proposed.id], isNew };
  });
}

/** Lists each problem once, with all the brands that have it. */
export function withoutRepeats(problems: readonly SiteProblem[]): SiteProblem[] {
  const firsts = new Map<string, SiteProblem>();
  for (const problem of problems) {
    const key = JSON.stringify({ ...problem, brands: undefined });
    const brands = new Set([...(firsts.get(key)?.brands ?? []), ...problem.brands]);
    firsts.set(key, { ...problem, brands: [...brands] });
  }
  return [...firsts.values()];
}

export async function problemsOfSite(
  studio: Studio,
  live: LiveSite,
  files: SiteFiles,
  brands: readonly string[],
): Promise<SiteProblem[]> {
  const proposal = files === live.files ? undefined : proposalOf(studio, live, files);
  const problems: SiteProblem[] = [];
  for (const brand of brands)
    problems.push(
      ...(await problemsOfBrand(
        studio,
        live,
        files,
        await compileBrand(studio, live, brand, proposal, { isDraft: true }),
      )),
    );
  const samples = sampleTextWarnings(studio, live.files, files);
  return withoutRepeats([...problems, ...samples.map((each) => ({ ...each, brands: [...brands] }))]);
}
