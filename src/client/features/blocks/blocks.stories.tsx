import type { Meta } from '@storybook/react-vite';
import type { ShownPicture } from '@/shared/pictures/shown-picture';
import { block } from '@stories/story';

export default { title: 'Features/Blocks' } satisfies Meta;

/** Pale in the middle, which is the hardest ground for white text. */
function landscape(hue: number, height = 900): ShownPicture {
  // eslint-disable-next-line no-restricted-syntax -- It stands for a brand's photograph.
  const tone = (lightness: number): string => `hsl(${hue} 55% ${lightness}%)`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1600 900" preserveAspectRatio="xMidYMid slice" width="1600" height="${height}">
    <path fill="${tone(86)}" d="M0 0h1600v900H0z"/><circle fill="white" cx="1150" cy="330" r="150"/>
    <path fill="${tone(58)}" d="M0 640 420 380l380 250 330-170 470 220v220H0z"/>
    <path fill="${tone(30)}" d="M0 780q400-170 800-30t800-50v200H0z"/></svg>`;
  return { url: `data:image/svg+xml,${encodeURIComponent(svg)}`, width: 1600, height, alt: 'Hills at noon' };
}

const picture = landscape(205);
const buttons = [
  { label: 'Open an account', link: '/register' },
  { label: 'How it works', link: '/help' },
];
const smallPrint = '18+. New members only. Wager the bonus 10 times within 14 days.';
const offer = {
  eyebrow: 'This season',
  title: 'A table with a view',
  text: 'Live games every evening, with limits that you set yourself.',
  buttons,
  smallPrint,
};
const points = [
  { icon: 'person', title: 'Your account', text: 'It takes about two minutes to open.' },
  {
    icon: 'shield',
    title: 'Your limits',
    text: 'Decide how much time and money to spend, before you start.',
  },
  { icon: 'dice', title: 'Your games', text: 'Browse by category or by studio.' },
] as const;
const to = { epochMs: Date.UTC(2030, 0, 1), text: 'Tuesday 1 January 2030 at 00:00 UTC', hasPassed: false };

export const Hero = block({ type: 'hero', ...offer, picture });
export const HeroCentred = block({ type: 'hero', ...offer, picture, align: 'center' });
export const HeroSplit = block({ type: 'hero', ...offer, picture, layout: 'split' });
export const HeroOfTextOnly = block({ type: 'hero', ...offer, align: 'center' });
export const HeroOfFinishedArtwork = block({
  type: 'hero',
  picture: landscape(25, 480),
  buttons,
  smallPrint,
});
export const Image = block({ type: 'image', picture, ratio: '21:9', caption: offer.text, link: '/help' });
export const VideoEmbed = block({
  type: 'video',
  title: 'How to play',
  url: 'https://youtu.be/YOUR-VIDEO1',
  poster: picture.url,
});
export const Cards = block({
  type: 'cards',
  title: 'Getting started',
  items: points.map((point) => ({ ...point, link: '/help', label: 'Read more' })),
});
export const CardsWithPictures = block({
  type: 'cards',
  title: 'This week',
  items: points.map(({ title, text }, index) => ({
    title,
    text,
    picture: landscape(25 + 110 * index),
    buttons: buttons.slice(1),
    smallPrint,
  })),
});
export const PlainCards = block({ type: 'cards', align: 'center', plain: true, items: [...points] });
export const Steps = block({
  type: 'steps',
  title: 'How it works',
  items: points.map(({ title, text }) => ({ title, text })),
  buttons,
});
export const Faq = block({
  type: 'faq',
  title: 'Questions and answers',
  items: [
    { question: 'Can I set a limit?', answer: '<p>Yes. <a href="/help">Read how</a>.</p>', open: true },
    { question: 'How long does a withdrawal take?', answer: 'Usually one working day.' },
  ],
});
export const Table = block({
  type: 'table',
  title: 'Ways to pay',
  headers: ['Method', 'Least', 'Most', 'Fee', 'When it arrives'],
  rows: [
    ['Bank transfer', '€10', '€50,000', '0%', 'Usually within one working day'],
    ['Debit card', '€5', '€2,500', '1.5%', 'At once'],
  ],
});
export const CallToAction = block({ type: 'callToAction', ...offer, icon: 'gift' });
export const CallToActionWithPicture = block({ type: 'callToAction', ...offer, picture });
export const Countdown = block({ type: 'countdown', ...offer, to });
export const CountdownEnded = block({
  type: 'countdown',
  ...offer,
  to: { epochMs: Date.UTC(2020, 0, 1), text: 'Wednesday 1 January 2020 at 00:00 UTC', hasPassed: true },
});
