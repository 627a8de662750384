import react from '@vitejs/plugin-react';
import { type BuildEnvironmentOptions, defineConfig, type EnvironmentOptions } from 'vite';
import manifest from './package.json' with { type: 'json' };
import { alias } from './scripts/aliases.js';
import { BUILD_TARGET } from './scripts/browser-floor/floor.js';
import { CHUNK_GROUPS, listModules } from './scripts/chunk-groups.ts';
import { dropPrefixer } from './scripts/drop-prefixer.ts';
import { emptyDatabase } from './scripts/empty-database.ts';
import { hoistImports } from './scripts/hoist-imports.ts';
import { precompress } from './scripts/precompress.ts';
import { shakeRouter } from './scripts/shake-router.ts';
import { skipClientAssets } from './scripts/skip-client-assets.ts';

/** All builds hash a file alike, so the server's pages name the same addresses as the browser's scripts. */
const assetFileNames = 'assets/[name]-[hash][extname]';

function browserBuild(input: string, options: BuildEnvironmentOptions): EnvironmentOptions {
  return {
    consumer: 'client',
    build: {
      outDir: 'dist/client',
      target: BUILD_TARGET,
      // For the check of the built scripts to name what it finds. They are outside assets/, and so are not served.
      sourcemap: 'hidden',
      rolldownOptions: {
        input,
        output: {
          assetFileNames,
          sourcemapFileNames: 'maps/[name]-[chunkhash].js.map',
          codeSplitting: { groups: CHUNK_GROUPS },
        },
      },
      ...options,
    },
  };
}

export default defineConfig(({ command }) => ({
  plugins: [
    react(),
    hoistImports(),
    listModules(),
    shakeRouter(),
    dropPrefixer(),
    skipClientAssets('dist/client'),
    precompress(),
    emptyDatabase(),
  ],
  publicDir: false,
  resolve: { alias },
  // Without this, styled-components numbers its components in load order, which differs between server and browser.
  oxc: { plugins: { styledComponents: { displayName: false, pure: true } } },
  build: {
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    modulePreload: false,
    // The fonts' licence, like most others, has to travel with each copy.
    license: { fileName: 'licences.md' },
    rolldownOptions: { checks: { pluginTimings: false } },
  },
  builder: {},
  environments: {
    client: browserBuild('src/client/app/browser-entry.tsx', { manifest: '.vite/client-manifest.json' }),
    // The back office and previews. In one build with the players' site, what they share would split and swell its scripts.
    staff: {
      ...browserBuild('src/client/app/staff-entry.ts', {
        manifest: '.vite/staff-manifest.json',
        license: { fileName: 'licences-staff.md' },
        emptyOutDir: false,
        // Its first script holds the HTTP client too.
        chunkSizeWarningLimit: 600,
      }),
      // The development server serves both entries from `client`.
      optimizeDeps: { noDiscovery: true },
    },
    ssr: {
      // A library of hundreds of modules is slow to load, so it is a development dependency, and is bundled.
      resolve:
        command === 'build'
          ? { noExternal: true, external: Object.keys(manifest.dependencies) }
          : { noExternal: [/^@fontsource/] },
      build: {
        outDir: 'dist/server',
        emitAssets: true,
        sourcemap: true,
        rolldownOptions: {
          input: 'src/cli/main.ts',
          output: {
            assetFileNames,
            chunkFileNames: '[name]-[hash].js',
            // React's build for Node turns on async hooks, which slow every request and promise in the process from then on.
            paths: { 'react-dom/static': 'react-dom/static.edge' },
          },
        },
      },
    },
  },
}));
