import { Command } from 'commander';
import { situationOf } from '@/server/features/support/public';
import { FLAG_IDS, FLAGS } from '@/shared/app/definitions';
import { normalPath } from '@/shared/pages/page-path';
import { redirectsOf } from '@/shared/pages/redirects';
import { nearest } from '@/shared/suggest';
import { explain, explainFlag, type Explanation, verdictOf } from '@/shared/support/explain';
import { findParts, pathIn } from '@/shared/support/find-parts';
import type { Situation } from '@/shared/support/situation';
import { isFlagId } from '@/shared/tenant/flags';
import { CommandError } from './command-error';
import {
  describeScene,
  findScene,
  rejoinCodes,
  SCENE_HELP,
  type SceneOptions,
  withSceneOptions,
} from './find-scene';

function explanationText(explanation: Explanation): string {
  const [first, ...others] = explanation.reasons;
  const word = verdictOf(explanation);
  const verdict = first?.startsWith(word) ? first : [word, first].filter(Boolean).join(', ');
  return [verdict, ...others].join(explanation.shown ? ', and ' : '\n    and ');
}

async function partsMeant(feature: string, situation: Situation): Promise<Explanation[]> {
  const [{ SITE_PARTS }, { ASSEMBLY }, { partsOfBrand }] = await Promise.all([
    import('@/client/app/site-parts'),
    import('@/client/app/features'),
    import('@/client/app/menu-parts'),
  ]);
  const all = partsOfBrand(SITE_PARTS, situation).map((part) => explain(part, situation));
  if (!feature) return all.filter(({ kind }) => kind !== 'call');
  const path = pathIn(feature);
  const parts = findParts(all, path ? (ASSEMBLY.findRoute(path)?.path ?? normalPath(path)) : feature);
  if (parts.length > 0 || feature.toUpperCase() in situation.flagStates) return parts;
  const names = path
    ? all.filter(({ kind }) => kind === 'page').map(({ id }) => id)
    : [...all.flatMap(({ id, name }) => [id, name]), ...FLAG_IDS];
  const meant = nearest(path ?? feature, names);
  const absent = path
    ? `No page or call has the path ${path}, so a visitor gets "Page not found".`
    : `No feature is called "${feature}".`;
  throw new CommandError(
    `${absent}${meant ? ` Did you mean "${meant}"?` : ''} Leave it out to list them all.`,
  );
}

export const explainCommand = withSceneOptions(
  new Command('explain')
    .description('Say why something is shown or hidden.')
    .argument('<id>', SCENE_HELP)
    .argument(
      '[feature...]',
      'a button, page, block, dialog, path, call or flag (default: all that a player can see)',
    ),
).action(async (first: string, rest: string[], options: SceneOptions & { json?: boolean }) => {
  const [id = '', ...words] = rejoinCodes([first, ...rest]);
  const scene = await findScene(id, options);
  const situation = situationOf(scene);
  const feature = words.join(' ').trim();
  const flagId = Object.keys(situation.flagStates).find((each) => each === feature.toUpperCase());
  const flag =
    flagId &&
    explainFlag(flagId, situation) + (isFlagId(FLAGS, flagId) ? `. It means: ${FLAGS[flagId].meaning}` : '');
  const asked = pathIn(feature);
  const movedTo = asked && redirectsOf(scene.tenant.files).get(normalPath(asked));
  const features = movedTo && !movedTo.startsWith('/') ? [] : await partsMeant(movedTo || feature, situation);
  const caveats = [
    ...scene.caveats,
    ...(movedTo
      ? [
          `${asked} is redirected to ${movedTo} (${situation.sourceLocations[`redirect ${normalPath(asked)}`]}).`,
        ]
      : []),
  ];
  if (situation.viewer.audience !== scene.state.persona)
    caveats.push(
      `A trial account is signed out and sees what a guest does: ${explainFlag('FREEPLAY3', situation)}.`,
    );

  if (options.json) return console.log(JSON.stringify({ flag, features, caveats }, null, 2));
  const lines = features.map((each) => `${each.name}: ${explanationText(each)}`);
  console.log([describeScene(scene), ...caveats, '', ...(flag ? [flag] : []), ...lines].join('\n'));
});
