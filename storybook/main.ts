import { join } from 'node:path';
import type { StorybookConfig } from '@storybook/react-vite';

const config: StorybookConfig = {
  stories: ['../src/client/**/*.stories.tsx'],
  addons: ['@storybook/addon-a11y'],
  framework: {
    name: '@storybook/react-vite',
    // The site's own configuration builds a server and a browser entry, and Storybook wants neither.
    options: { builder: { viteConfigPath: join(import.meta.dirname, 'vite.config.ts') } },
  },
  core: { disableTelemetry: true, disableWhatsNewNotifications: true, disableProjectJson: true },
  features: {
    controls: false,
    actions: false,
    outline: false,
    measure: false,
    backgrounds: false,
    sidebarOnboardingChecklist: false,
    menuOnboardingChecklist: false,
  },
  typescript: { reactDocgen: false },
  // Storybook ignores `build` in a configuration file. Its own runtime is over Vite's limit.
  viteFinal: (vite) => ({
    ...vite,
    logLevel: 'warn',
    build: {
      ...vite.build,
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 2000,
      // Every story loads the whole site, and one file arrives sooner than 250.
      rolldownOptions: {
        ...vite.build?.rolldownOptions,
        output: {
          codeSplitting: { groups: [{ name: 'site', test: /src[/\\]client[/\\](?!.*\.stories\.)/ }] },
        },
      },
    },
  }),
};

export default config;
