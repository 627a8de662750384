import type { Preview } from '@storybook/react-vite';
import { TENANTS } from 'virtual:tenants';
import { preloadParts } from '@/client/runtime/lazy-part';
import { ChunkError } from '@/client/runtime/load-chunk';
import { ApiError } from '@/shared/api/api-error';
import { readChoice, visitKey } from './choice';
import type { Recording } from './recording';
import { loadRecording } from './stage/load-recording';
import type { Setup } from './stage/setup';
import { Stage } from './stage/stage';
import { globalTypes, initialGlobals } from './toolbar';

/** Stories stage these two failures on purpose, and the site has a screen for each. */
function onCaughtError(error: unknown): void {
  if (!(error instanceof ApiError || error instanceof ChunkError)) console.error(error);
}

const preview: Preview = {
  globalTypes,
  initialGlobals,
  loaders: async ({ globals }) => {
    const [recording] = await Promise.all([loadRecording(readChoice(globals)), preloadParts()]);
    return { recording, tenants: TENANTS };
  },
  decorators: (Story, { id, globals, loaded, parameters }) => {
    const choice = readChoice(globals);
    return (
      <Stage
        key={`${id} ${visitKey(choice)}`}
        recording={loaded.recording as Recording}
        setup={(parameters.setup ?? {}) as Setup}
        choice={choice}
      >
        <Story />
      </Stage>
    );
  },
  parameters: {
    // 'fullscreen' would clear the body's padding, which makes room for a side navigation.
    layout: 'none',
    react: { rootOptions: { onCaughtError } },
    a11y: { options: { runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'] } },
    viewport: {
      options: {
        phone: { name: 'Phone', type: 'mobile', styles: { width: '360px', height: '740px' } },
        tablet: { name: 'Tablet', type: 'tablet', styles: { width: '768px', height: '1024px' } },
        laptop: { name: 'Small laptop', type: 'desktop', styles: { width: '1024px', height: '600px' } },
        desktop: { name: 'Desktop', type: 'desktop', styles: { width: '1440px', height: '900px' } },
      },
    },
    options: { storySort: { order: ['Site', 'Shell', 'Features', 'Machines', 'Back office', 'UI kit'] } },
  },
};

export default preview;
