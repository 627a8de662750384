// Storybook bundles this file without our import aliases, so all that it loads must import by relative paths.
import React from 'react';
import { FORCE_REMOUNT, STORY_FINISHED, UPDATE_GLOBALS } from 'storybook/internal/core-events';
import { addons, type API, types } from 'storybook/manager-api';
import { create } from 'storybook/theming';
import { NO_OVERRIDES } from './globals';
import { Panel } from './panel/panel';

const PANEL_ID = 'marquee/panel';

addons.setConfig({
  theme: create({ base: 'light', brandTitle: 'Marquee' }),
  selectedPanel: PANEL_ID,
  layout: { bottomPanelHeight: 280 },
});

function onChoice(api: API, globals: Record<string, unknown>): void {
  // Overrides and the page belong to one tenant. A support code brings its own.
  if ('tenant' in globals && !('code' in globals))
    api.updateGlobals({ ...NO_OVERRIDES, route: '', query: '' });
  // A choice starts a new visit, and Storybook does not fill in a story's form again by itself.
  else if (api.getCurrentParameter('plays') && !('mode' in globals || 'viewport' in globals)) {
    const storyId = api.getCurrentStoryData().id;
    api.once(STORY_FINISHED, () => api.emit(FORCE_REMOUNT, { storyId }));
  }
}

addons.register('marquee', (api) => {
  addons.add(PANEL_ID, {
    type: types.PANEL,
    title: 'Flags and support',
    render: ({ active }) => (active ? <Panel /> : null),
  });
  api.on(UPDATE_GLOBALS, ({ globals }: { globals: Record<string, unknown> }) => onChoice(api, globals));
});
