import type { Meta } from '@storybook/react-vite';
import { studioPage } from '@stories/studio-story';

export default { title: 'Studio/Menus' } satisfies Meta;

const section = 'menus';

const top = [
  { label: 'Play', items: [{ entry: 'slots' }, { entry: 'liveCasino', label: 'Tables' }] },
  { label: { en: 'VIP club', ar: 'نادي كبار الشخصيات' }, link: '/vip-club', when: { audience: ['member'] } },
  { entry: 'sports', hidden: true },
  { entry: '...' },
];
const edited = { 'layout.json': { menus: { top } }, 'whitelabel.json': { enabled: { PROMO3: false } } };

export const Top = studioPage({ section }, { edited });

export const OwnLink = studioPage({ section, item: 'top.1' }, { edited });

export const PhoneBar = studioPage({ section, item: 'phone' });

export const Footer = studioPage({ section, item: 'footer' });
