import { expect, test } from 'vitest';
import { embedOf } from './embed';

const ID = 'aB3_dE-6hI9';

test.each([
  `https://www.youtube.com/watch?v=${ID}`,
  `http://m.youtube.com/watch?app=desktop&v=${ID}&list=PL123&index=2`,
  `WWW.YouTube.com/watch?v=${ID}`,
  `youtu.be/${ID}`,
  ` https://youtu.be/${ID}?si=tracking `,
  `https://www.youtube.com/live/${ID}?feature=shared`,
  `//www.youtube-nocookie.com/embed/${ID}`,
  `<iframe width="560" height="315" src="https://www.youtube.com/embed/${ID}?si=x&amp;controls=0" allowfullscreen></iframe>`,
])('%s is one YouTube video', (pasted) => {
  expect(embedOf(pasted)).toEqual({
    service: 'YouTube',
    pageUrl: `https://www.youtube.com/watch?v=${ID}`,
    playerUrl: `https://www.youtube-nocookie.com/embed/${ID}?autoplay=1&playsinline=1&rel=0`,
    isUpright: false,
  });
});

test.each([
  ['https://vimeo.com/123456?share=copy', ''],
  ['vimeo.com/channels/picks/123456', ''],
  ['https://vimeo.com/showcase/77/video/123456', ''],
  ['https://vimeo.com/123456/0a1b2c3d4e', 'h=0a1b2c3d4e&'],
  ['<div><iframe src="https://player.vimeo.com/video/123456?badge=0&amp;h=0a1b"></iframe></div>', 'h=0a1b&'],
])('%s is one Vimeo video', (pasted, key) => {
  expect(embedOf(pasted)?.playerUrl).toBe(`https://player.vimeo.com/video/123456?${key}autoplay=1&dnt=1`);
});

test('a starting time is kept, and a short is upright', () => {
  for (const time of ['?t=90', '?t=90s', '?t=1m30s', '?start=90', '#t=1m30s'])
    expect(embedOf(`https://youtu.be/${ID}${time}`)?.playerUrl).toMatch(/&start=90$/);
  expect(embedOf('https://vimeo.com/123456#t=1h2s')?.playerUrl).toMatch(/#t=3602s$/);
  expect(embedOf(`https://youtube.com/shorts/${ID}`)?.isUpright).toBe(true);
});

test.each([
  'https://www.youtube.com/@channel',
  'https://www.youtube.com/playlist?list=PL123',
  'https://www.youtube.com/embed/videoseries?list=PL123',
  'https://youtu.be/cut-short',
  `https://youtube.com.example/watch?v=${ID}`,
  'https://vimeo.com/showcase/77',
  'https://videos.example/intro.mp4',
  'our video',
])('%s is not a video that can be embedded', (pasted) => {
  expect(embedOf(pasted)).toBeUndefined();
});
