import type { Meta } from '@storybook/react-vite';
import { screen, userEvent } from 'storybook/test';
import { AVATARS, avatarUrl } from '@/shared/avatars';
import { studioPage } from '@stories/studio-story';

export default { title: 'Studio/Pictures' } satisfies Meta;

const NAMES = ['summer', 'logo', 'عرض-الصيف', 'the-autumn-reload-bonus-in-every-language-final-2', 'spare'];

/** Storybook has no stored files, so each key leads out of their folder to generated art. */
const live = {
  ...Object.fromEntries(
    AVATARS.map((avatar, at) => [`assets/${NAMES[at] ?? avatar}.svg`, `../..${avatarUrl(avatar)}`]),
  ),
  'content/banners.json': [{ title: 'Evenings by the water', image: 'summer.svg', focus: '70% 30%' }],
  'theme.css': { own: '[data-part="footer"] { background: url(summer.svg) }' },
};
const section = 'pictures';
const WAIT = { timeout: 10_000 };

async function upload(file: File): Promise<void> {
  const input = (await screen.findByRole('button', { name: 'Upload' }, WAIT)).nextElementSibling;
  await userEvent.upload(input as HTMLElement, file, { applyAccept: false });
}

export const Library = studioPage({ section }, { live });

export const Empty = studioPage({ section });

export const OnePicture = studioPage({ section, item: 'summer.svg' }, { live });

export const UploadUnderWay = studioPage(
  { section },
  {
    live,
    calls: { uploadStudioFile: 'loading' },
    play: () => upload(new File(['photo'], 'harbour at night.jpg')),
  },
);

export const Refused = studioPage(
  { section },
  { live, play: () => upload(new File(['photo'], 'IMG_0042.HEIC')) },
);

export const DeletingOneInUse = studioPage(
  { section, item: 'summer.svg' },
  { live, play: async () => userEvent.click(await screen.findByRole('button', { name: 'Delete' }, WAIT)) },
);
