import type { Plugin } from 'vite';

/**
 * Has each lazy script name all that it needs, however deep, so that the browser fetches those side by side. Vite's
 * own way is a table in the first script, which every visitor pays for and which grows with every page.
 */
export function hoistImports(): Plugin {
  return {
    name: 'marquee:hoist-imports',
    applyToEnvironment: ({ name }) => name === 'client',
    enforce: 'pre',
    // Vite's helper reads that table, so nothing is left for it to do.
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
