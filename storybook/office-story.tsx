import type { StoryObj } from '@storybook/react-vite';
import { Office } from '@/client/app/office/office';
import { OFFICE_PATH } from '@/shared/office/roles';
import { OFFICE_ANSWERS } from './fixtures/office';
import { story, type StoryOptions } from './story';

/** A page of the back office, for an admin, unless `staff` is false. */
export function officePage(path: string, options: StoryOptions = {}): StoryObj {
  const calls = { ...OFFICE_ANSWERS, ...options.calls };
  const made = story(<Office />, {
    staff: true,
    persona: 'guest',
    status: 'normal',
    ...options,
    path: OFFICE_PATH + path,
    calls,
  });
  return { ...made, globals: { ...made.globals, language: 'en' } };
}
