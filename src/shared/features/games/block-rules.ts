import type { Rule } from '@/shared/definitions/config';
import { normalPath } from '@/shared/pages/page-path';
import { blocksIn } from '@/shared/pages/written-blocks';
import { suggest } from '@/shared/suggest';
import { type JsonPath, quote } from '@/shared/tenant/findings';
import type { WrittenBlock } from '@/shared/tenant/schemas/blocks';
import { CATEGORIES } from './categories';
import type { Game } from './endpoints/lobby';
import { isInCategory } from './find-games';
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

/** A link to a list of games that is narrowed to a tag or a vendor. */
function* namedIn(link: string): Generator<Omit<Named, 'path'>> {
  const query = new URLSearchParams(/^\/[^?#]*(\?[^#]*)/.exec(link)?.[1]);
  const [tag, vendor] = [query.get('tag'), query.get('vendor')];
  if (!Object.values(CATEGORIES).some(({ path }) => path.toLowerCase() === normalPath(link))) return;
  if (tag) yield { kind: 'tag', name: normaliseTag(tag) };
  if (vendor) yield { kind: 'vendor', name: vendor.toUpperCase() };
}

type Row = Pick<Game, 'gameCode' | 'vassalage' | 'gameType'> & { tags?: string[] };

/** Whether a rail that sets several conditions has a game that meets them all. */
function hasGames(block: WrittenBlock, games: readonly Row[]): boolean {
  const named = [...namedBy(block)];
  // Which games are hot is decided later, from operations.json too.
  const category = block.type === 'categoryRail' && block.category !== 'HOT' ? block.category : undefined;
  const meets = (kind: Kind, values: readonly string[] = []): boolean =>
    !named.some((each) => each.kind === kind) ||
    named.some((each) => each.kind === kind && values.includes(each.name));
  return games.some(
    (game) =>
      (!category || isInCategory({ ...game, hot: false }, category)) &&
      meets('tag', game.tags) &&
      meets('vendor', [game.vassalage]) &&
      meets('game', [game.gameCode]),
  );
}

/** A rail leaves out what the catalogue lacks. An aggregator's list is not known here, except that it has no tags. */
export const checkGameBlocks: Rule = ({ files, providers, tables, operations }, findings, links) => {
  const rails = blocksIn(files).filter(({ block }) => !namedBy(block).next().done);
  const named = [
    ...rails.flatMap(({ block, file, path }) =>
      [...namedBy(block)].map((each) => ({
        ...each,
        file,
        path: [...path, ...each.path],
        key: each.path[0],
      })),
    ),
    ...links.flatMap(({ link, file, path }) =>
      link.includes('?') ? [...namedIn(link)].map((each) => ({ ...each, file, path, key: quote(link) })) : [],
    ),
  ];
  if (named.length === 0) return;
  const games: readonly Row[] | undefined =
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
  for (const { block, file, path } of rails) {
    const allKnown = [...namedBy(block)].every(({ kind, name }) => known[kind]?.has(name));
    if (games && allKnown && !hasGames(block, games))
      findings.warn(file, path, `${block.type}: no one game meets all its conditions, so it is not shown.`);
  }
};
