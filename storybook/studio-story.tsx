import type { StoryObj } from '@storybook/react-vite';
import { Office } from '@/client/app/office/office';
import { HasServer } from '@/client/features/studio/office/preview/has-server';
import type { DraftState, StudioInfo } from '@/shared/features/studio/endpoints/drafts';
import { type SiteFiles, withFiles } from '@/shared/site/site-files';
import { DRAFT, LIVE_SITE, STORED_FILE, STUDIO_FACTS, STUDIO_INFO } from './fixtures/studio';
import { officePage } from './office-story';
import type { StoryOptions } from './story';

interface StudioOptions extends StoryOptions {
  /** Files of the live site, over those of `LIVE_SITE`. */
  live?: SiteFiles;
  /** The files that the draft has changed. */
  edited?: SiteFiles;
  /** Such as its `problems`, `clashes` or `editors`. */
  draft?: Partial<DraftState>;
  info?: Partial<StudioInfo>;
}

/** The Studio at a place, such as `{ section: 'theme' }`. Editing and undo work, and every save succeeds. */
export function studioPage(
  place: Record<string, string>,
  { live = {}, edited = {}, draft: changes, info, calls, ...options }: StudioOptions = {},
): StoryObj {
  const draft = { ...DRAFT, changedFiles: Object.keys(edited), ...changes };
  const content = { live: withFiles(LIVE_SITE, live), edited };
  return {
    ...officePage(`/studio?${new URLSearchParams(place).toString()}`, {
      ...options,
      calls: {
        studio: { answer: { ...STUDIO_INFO, ...info } },
        studioFacts: { answer: STUDIO_FACTS },
        studioFile: { answer: STORED_FILE },
        drafts: { answer: [draft] },
        draft: (usual) => ({ ...draft, content: usual.content && content }),
        saveDraft: ({ draft: { name } }) => ({ saved: true, draft: { ...draft, name } }),
        ...calls,
      },
    }),
    render: () => (
      <HasServer value={false}>
        <Office />
      </HasServer>
    ),
  };
}
