import { expect, test } from 'vitest';
import { sanitiseHtml } from './sanitise-html';

test("the same HTML shows each tenant's own image", () => {
  const html = '<p><IMG src="logo.png"></p>';
  for (const url of ['/brand/files/first.png', '/brand/files/second.png'])
    expect(sanitiseHtml(html, () => url)).toContain(`src="${url}"`);
});

test('a text is as clean the second time as the first', () => {
  const clean = () => sanitiseHtml('<p onclick="steal()">Hello<script>steal()</script></p>', String);
  expect([clean(), clean()]).toEqual(['<p>Hello</p>', '<p>Hello</p>']);
});
