import { expect, test } from 'vitest';
import { linkFrom } from './typed-link';

test.each([
  [' /vip-club ', '/vip-club'],
  ['/rng?tag=new games', '/rng?tag=new%20games'],
  ['#faq', '#faq'],
  ['www.example.com/a b', 'https://www.example.com/a%20b'],
  ['HTTP://Example.com', 'http://example.com/'],
  ['help@example.com', 'mailto:help@example.com'],
  ['+44 (20) 7946-0000', 'tel:+442079460000'],
  ['promotions', undefined],
  ['https://', undefined],
  ['//example.com', undefined],
  ['javascript:history.back()', undefined],
])('%s is %s', (typed, link) => expect(linkFrom(typed)).toBe(link));
