import type { Rule } from '@/shared/definitions/config';
import { blocksIn } from '@/shared/pages/written-blocks';
import { suggest } from '@/shared/suggest';
import { type JsonPath, quote } from '@/shared/tenant/findings';
import type { WrittenBlock } from '@/shared/tenant/schemas/blocks';
import { sandboxCatalogue } from './sandbox-catalogue';
import { normaliseTag } from './tags';

type Kind = 'game' | 'vendor' | 'tag';

interface Named {
  kind: Kind;
  name: string;
  /** From the block. */
  path: JsonPath;
}

/** A catalogue has many thousand codes, and each suggestion reads them all. */
const MAX_SUGGESTIONS = 5;

function* namedBy(block: WrittenBlock): Generator<Named> {
  if ('tag' in block && block.tag) yield { kind: 'tag', name: normaliseTag(block.tag), path: ['tag'] };
  if (block.type !== 'gameRail') return;
  if (block.vendor) yield { kind: 'vendor', name: block.vendor, path: ['vendor'] };
  for (const [index, name] of (block.games ?? []).entries())
    yield { kind: 'game', name, path: ['games', index] };
}

/** A rail leaves out what the catalogue lacks. An aggregator's list is not known here, except that it has no tags. */
export const checkGameBlocks: Rule = ({ files, providers, tables, operations }, findings) => {
  const named = [...blocksIn(files)].flatMap(({ block, file, path }) =>
    [...namedBy(block)].map((each) => ({ ...each, file, path: [...path, ...each.path], key: each.path[0] })),
  );
  if (named.length === 0) return;
  const games: readonly { gameCode: string; vassalage: string; tags?: string[] }[] | undefined =
    tables.catalogue ?? (providers.aggregator?.sandbox ? sandboxCatalogue() : undefined);
  const known: Record<Kind, Set<string> | undefined> = {
    game: games && new Set(games.map(({ gameCode }) => gameCode)),
    vendor: games && new Set(games.map(({ vassalage }) => vassalage)),
    tag: new Set(games?.flatMap(({ tags = [] }) => tags)),
  };
  const { hiddenGames, hiddenVendors } = operations.catalogue ?? {};
  const hidden: Partial<Record<Kind, string[]>> = { game: hiddenGames, vendor: hiddenVendors };
  let suggestions = 0;
  for (const { kind, name, file, path, key } of named) {
    const names = known[kind];
    if (hidden[kind]?.includes(name))
      findings.warn(
        file,
        path,
        `${key}: operations.json hides the ${kind} ${quote(name)}, so it is not shown.`,
      );
    if (!names || names.has(name)) continue;
    const nearby = suggestions++ < MAX_SUGGESTIONS ? suggest(name, [...names]) : '';
    const advice = names.size === 0 ? ' Give games their tags in catalogue.csv.' : nearby;
    findings.warn(file, path, `${key}: the catalogue has no ${kind} ${quote(name)}.${advice}`);
  }
};
