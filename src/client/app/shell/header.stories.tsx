import type { Meta } from '@storybook/react-vite';
import { COUNTS } from '@stories/fixtures/rewards';
import { pressOn } from '@stories/form-play';
import { part, type StoryOptions } from '@stories/story';
import { Header } from './header';
import type { HeaderVariant } from './top-nav';

export default { title: 'Shell/Header' } satisfies Meta;

function variant(header: HeaderVariant): StoryOptions {
  return { site: ({ layout }) => ({ layout: { ...layout, header } }) };
}

export const TenantsOwn = { ...part(Header), name: "Tenant's own" };
export const Inline = part(Header, variant('inline'));
export const Banded = part(Header, variant('banded'));
export const Centred = part(Header, variant('centred'));
export const OnAPhone = part(Header, { viewport: 'phone' });
export const CountsInTheMenu = part(Header, {
  persona: 'member',
  calls: COUNTS,
  play: pressOn('header [aria-haspopup=menu]', '[role=menu]'),
});
