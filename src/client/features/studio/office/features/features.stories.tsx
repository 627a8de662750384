import type { Meta } from '@storybook/react-vite';
import { studioPage } from '@stories/studio-story';

export default { title: 'Studio/Features' } satisfies Meta;

const section = { section: 'features' };

export const Switches = studioPage(section);
export const OffAndLocked = studioPage(section, {
  edited: { 'whitelabel.json': { enabled: { USERNAMEREG3: false, PASS3: false } } },
  info: { jurisdiction: { name: 'Great Britain', forcedFlags: { UPLINETRANS3: false } } },
});
// The switches work before their effects arrive, so there is no skeleton.
export const EffectsPending = studioPage(section, { calls: { draftSituations: 'loading' } });
export const EffectsError = studioPage(section, { calls: { draftSituations: 'error' } });
