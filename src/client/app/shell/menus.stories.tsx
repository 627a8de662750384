import type { Meta } from '@storybook/react-vite';
import { Gift } from 'lucide-react';
import { MessagePanel } from '@/client/ui/message-panel';
import type { ListedMenus } from '@/shared/tenant/menus';
import { pressOn } from '@stories/form-play';
import { modal, page, part, type StoryOptions } from '@stories/story';
import { Footer } from './footer';
import { Header } from './header';
import { PhoneNav } from './phone-nav';

export default { title: 'Shell/Arranged menus' } satisfies Meta;

const MORE = {
  label: 'More',
  icon: 'grid',
  items: [
    { entry: 'winners' },
    { label: 'How to play, with the rules of every table game', link: '/help', icon: 'book' },
    { label: 'Careers', link: 'https://jobs.example', icon: 'briefcase' },
  ],
} satisfies NonNullable<ListedMenus['top']>[number];

const MENUS: ListedMenus = {
  top: [
    { entry: 'home' },
    { label: 'Casino', items: [{ entry: 'slots' }, { entry: 'liveCasino' }, { entry: 'cardRoom' }] },
    { entry: 'promotions', icon: 'sparkles' },
    MORE,
  ],
  phone: [{ entry: 'home' }, { entry: 'hot' }, MORE],
  side: [{ entry: '...' }, MORE],
  footer: [{ entry: '...' }, MORE],
};

function arranged(navigation: 'top' | 'side', menus: ListedMenus): StoryOptions {
  return { site: ({ layout, look }) => ({ layout: { ...layout, menus }, look: { ...look, navigation } }) };
}

const NESTED = arranged('top', MENUS);

export const NestedTopMenu = part(Header, {
  ...NESTED,
  play: pressOn('header summary', 'header details[open]'),
});
export const NestedPhoneBar = part(
  () => (
    <div style={{ display: 'grid', alignContent: 'end', minBlockSize: '100dvh' }}>
      <PhoneNav />
    </div>
  ),
  {
    ...NESTED,
    viewport: 'phone',
    play: pressOn('[data-part=phone-nav] summary', 'details[open]'),
  },
);
export const Sheet = modal('menu', { ...NESTED, viewport: 'phone' });
export const FooterColumns = part(Footer, NESTED);
export const SideNavigation = page('/', { ...arranged('side', {}), viewport: 'laptop' });
export const SideNavigationAndTopMenu = page('/', { ...arranged('side', MENUS), viewport: 'laptop' });
export const MinimalChrome = page('/campaign', {
  feature: {
    routes: [
      {
        path: '/campaign',
        title: 'nav.promotions',
        chrome: 'minimal',
        Page: () => (
          <MessagePanel heading="h1" icon={Gift} title="A campaign" message="Its blocks go here." />
        ),
      },
    ],
  },
});
