import type { Meta } from '@storybook/react-vite';
import { studioPage } from '@stories/studio-story';

export default { title: 'Studio/Theme' } satisfies Meta;

const at = (item: string): Record<string, string> => ({ section: 'theme', item });

export const FaintBrandColour = studioPage(at(''), { edited: { 'theme.json': { brand: '#ffe14d' } } });
export const Colours = studioPage(at('colours'), {
  edited: { 'theme.json': { header: '#06231f', headerText: '#335544', dark: { button: '#f5c518' } } },
});
export const Fonts = studioPage(at('fonts'));
export const Logos = studioPage(at('logos'));
export const Shapes = studioPage(at('shapes'));
export const Layout = studioPage(at('layout'));
export const OtherSettings = studioPage(at('more'));
export const CustomCss = studioPage(at('css'), {
  edited: { 'theme.css': { inherited: ['h1 { letter-spacing: 0.02em; }'], own: '\n.title { color: red; }' } },
  draft: {
    problems: [
      {
        severity: 'warning',
        file: 'theme.css',
        path: ['own', 2],
        message: 'Class names change with each release. Select by a hook.',
        brands: ['harbour'],
        isNew: true,
      },
    ],
  },
});
