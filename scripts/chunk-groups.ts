import { parse } from 'node:path';
import type { Plugin } from 'vite';

function anyOf(names: string): RegExp {
  const paths = names
    .trim()
    .split(/\s+/)
    .join('|')
    .replaceAll('/', String.raw`[/\\]`);
  return new RegExp(String.raw`[/\\](${paths})\.tsx?$`);
}

/** Each group is one file, with all that it imports. That compresses better than the dozens that it would be split into. */
export const CHUNK_GROUPS = [
  { name: 'site', tags: ['$initial' as const] },
  // What every page draws once it has started.
  { name: 'session', test: anyOf('account-bar session-keeper ui/form runtime/blocks') },
  // The usual landing page.
  {
    name: 'lobby',
    test: anyOf(`landing-page banner-carousel notice-ticker category-cards category-rail hot-games
      promotions-block app-download art-header use-promotions`),
  },
  // What the content blocks share.
  { name: 'content', test: anyOf('block-section blocks/cropped even-grid') },
  { name: 'icons', test: anyOf('named-icon') },
];

/** Writes which script holds each lazy module, for the server to preload. Vite's manifest leaves out those that are in a group. */
export function listModules(): Plugin {
  return {
    name: 'marquee:list-modules',
    applyToEnvironment: ({ config }) => config.consumer === 'client',
    generateBundle(_options, bundle) {
      const scripts = Object.values(bundle).flatMap((chunk) =>
        chunk.type === 'chunk'
          ? chunk.moduleIds
              .filter((id) => this.getModuleInfo(id)?.dynamicImporters.length)
              .map((id) => [parse(id).name, chunk.fileName])
          : [],
      );
      const fileName = `.vite/${this.environment.name}-modules.json`;
      this.emitFile({ type: 'asset', fileName, source: JSON.stringify(scripts) });
    },
  };
}
