import type { Plugin } from 'vite';

/** styled-components always imports the table of vendor prefixes, and uses it only with `enableVendorPrefixes`, which the site leaves off. */
export function dropPrefixer(): Plugin {
  return {
    name: 'marquee:drop-prefixer',
    apply: 'build',
    applyToEnvironment: ({ config }) => config.consumer === 'client',
    enforce: 'pre',
    load: {
      filter: { id: /node_modules\/stylis\/src\/Prefixer\.js$/ },
      handler: () => 'export const prefix = (value) => value;',
    },
  };
}
