import { Command } from 'commander';
import { type Scene, situationOf } from '@/server/features/support/public';
import { explain, type Explanation, explainFlag, verdictOf } from '@/shared/support/explain';
import { keyOf } from '@/shared/support/site-part';
import type { Situation } from '@/shared/support/situation';
import { type Change, changedFiles, changesBetween, flatten } from './changes';
import {
  describeScene,
  findScene,
  rejoinCodes,
  SCENE_HELP,
  type SceneOptions,
  withSceneOptions,
} from './find-scene';
import { formatChanges, valueChanges } from './values/value-changes';

function viewOf({ state: { language, mode, persona, facts, status, route } }: Scene): Record<string, string> {
  return { language, mode, persona, facts: facts.join(', ') || 'none', status, route };
}

/** The public settings that change what a site does. These have their defaults, which the values in its files do not. */
function settingsOf({ site }: Situation): Record<string, string> {
  const { name, domains, currency, timeZone, minimumAge, operations, layout, register } = site;
  return flatten({
    name,
    domains,
    currency,
    timeZone,
    minimumAge,
    live: site.settings.live,
    languages: site.languages.map(({ tag }) => tag),
    jurisdiction: site.jurisdiction?.id,
    brand: site.look.brand,
    layout: { header: layout.header, landing: layout.landing.map(({ type }) => type), footer: layout.footer },
    register: Object.fromEntries(
      Object.entries(register).map(([field, { enabled, ...rule }]) => [
        field,
        enabled ? Object.entries(rule).map(([key, value]) => `${key} ${value}`) : undefined,
      ]),
    ),
    operations,
  });
}

function flagChanges(a: Situation, b: Situation): Change[] {
  const why = (id: string, side: Situation): string =>
    id in side.site.flags ? explainFlag(id, side).replace(`${id} is `, '') : 'not listed';
  return Object.keys({ ...a.site.flags, ...b.site.flags })
    .filter((id) => a.site.flags[id] !== b.site.flags[id])
    .map((id) => ({ name: id, a: why(id, a), b: why(id, b) }));
}

/** Of the parts that both sides have. One that a side lacks is among the values that differ. */
function partChanges(inA: readonly Explanation[], inB: readonly Explanation[]): Change[] {
  const [byKey, byName] = [
    new Map(inB.map((part) => [keyOf(part), part])),
    new Map(inB.map((part) => [part.name, part])),
  ];
  const verdictText = (side: Explanation): string =>
    side.shown ? verdictOf(side) : `${verdictOf(side)}, ${side.reasons[0]}`;
  return inA.flatMap((a) => {
    // An entry of an arranged menu has its place in its id, and a block without an id has its number.
    const sameKey = byKey.get(keyOf(a));
    const b = sameKey?.name === a.name ? sameKey : byName.get(a.name);
    return !b || verdictOf(a) === verdictOf(b) ? [] : { name: a.name, a: verdictText(a), b: verdictText(b) };
  });
}

function section([title, changes]: [string, Change[]]): string[] {
  if (changes.length === 0) return [];
  const width = Math.max(...changes.map(({ name }) => name.length));
  const rows = changes.map(({ name, a, b }) => `  ${name.padEnd(width)}  ${a}  →  ${b}`);
  return ['', title.charAt(0).toUpperCase() + title.slice(1), ...rows];
}

export const diffCommand = withSceneOptions(
  new Command('diff')
    .description('Compare two tenants or support codes.')
    .argument('<a>', SCENE_HELP)
    .argument('<b...>', 'another'),
).action(async (first: string, rest: string[], options: SceneOptions & { json?: boolean }) => {
  const [writtenA = '', ...others] = rejoinCodes([first, ...rest]);
  const writtenB = others.join(' ');
  const [{ SITE_PARTS }, { partsOfBrand }] = await Promise.all([
    import('@/client/app/site-parts'),
    import('@/client/app/menu-parts'),
  ]);
  const [sceneA, sceneB] = [await findScene(writtenA, options), await findScene(writtenB, options)];
  const [a, b] = [situationOf(sceneA), situationOf(sceneB)];
  const visibleIn = (situation: Situation): Explanation[] =>
    partsOfBrand(SITE_PARTS, situation).flatMap((part) =>
      part.kind === 'call' ? [] : explain(part, situation),
    );
  const changes = {
    view: changesBetween(viewOf(sceneA), viewOf(sceneB)),
    flags: flagChanges(a, b),
    features: partChanges(visibleIn(a), visibleIn(b)),
    settings: changesBetween(settingsOf(a), settingsOf(b)),
  };
  const files = changedFiles(sceneA.tenant, sceneB.tenant);
  const values = valueChanges(sceneA, sceneB);
  if (options.json) {
    const caveats = { a: sceneA.caveats, b: sceneB.caveats };
    return console.log(JSON.stringify({ ...changes, values, files, caveats }, null, 2));
  }
  const heading = (label: string, scene: Scene): string =>
    [`${label}  ${describeScene(scene)}`, ...scene.caveats].join('\n      ');
  const lines = [
    ...Object.entries(changes).flatMap(section),
    ...(values.length > 0 ? ['', 'Values', ...formatChanges(values)] : []),
    ...(files.length > 0 ? ['', `Files that differ: ${files.join(', ')}`] : []),
  ];
  const body = lines.length > 0 ? lines : ['', 'No differences.'];
  console.log([heading('From', sceneA), heading('To  ', sceneB), ...body].join('\n'));
});
