import type { Plugin } from 'vite';

/**
 * Adds each lazy chunk's transitive imports to it, so that the browser fetches them in parallel. Rolldown does not
 * implement `hoistTransitiveImports`. Vite's `modulePreload` puts a table in the first script instead, which costs every
 * visitor over 4 kB and grows with every page.
 */
export function hoistImports(): Plugin {
  return {
    name: 'marquee:hoist-imports',
    applyToEnvironment: ({ config }) => config.consumer === 'client',
    enforce: 'pre',
    // Vite has no option to leave out its preload helper: with `modulePreload: false` it still adds 0.7 kB of unused
    // code to the first script. The id is private, but if it changes, those bytes are the only harm.
    load: (id) =>
      id === '\0vite/preload-helper.js' ? 'export const __vitePreload = (load) => load();' : null,
    generateBundle(_options, bundle) {
      const importsOf = (file: string): string[] => {
        const chunk = bundle[file];
        return chunk?.type === 'chunk' && !chunk.isEntry ? chunk.imports : [];
      };
      for (const chunk of Object.values(bundle)) {
        if (chunk.type !== 'chunk' || !chunk.isDynamicEntry) continue;
        const needed = new Set(chunk.imports);
        for (const file of needed) importsOf(file).forEach((each) => needed.add(each));
        const deeper = [...needed].filter((file) => !chunk.imports.includes(file) && file !== chunk.fileName);
        // Last, so that the order in which modules run stays as it is.
        chunk.code += deeper.map((file) => `\nimport"./${file.replace(/^.*\//, '')}";`).join('');
      }
    },
  };
}
