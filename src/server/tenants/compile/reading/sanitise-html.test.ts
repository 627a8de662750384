import { expect, test } from 'vitest';
import { sanitiseHtml } from './sanitise-html';

test("the same HTML shows each tenant's own image", () => {
  const html = '<p><IMG src="logo.png"></p>';
  for (const url of ['/brand/files/first.png', '/brand/files/second.png'])
    expect(sanitiseHtml(html, () => url).html).toContain(`src="${url}"`);
});

test('a text is as clean the second time as the first', () => {
  const clean = () => sanitiseHtml('<p onclick="steal()">Hello<script>steal()</script></p>', String).html;
  expect([clean(), clean()]).toEqual(['<p>Hello</p>', '<p>Hello</p>']);
});

test.each([
  [
    '<h1>Terms</h1><p>Read <a href="/help" rel="me">these</a> &amp; <A HREF="MAILTO:a@b.example">write</A></p>',
    [],
  ],
  ['<p style="color:red" class="x">a</p><p style="">b</p>', ['style="…"', 'class="…"']],
  [
    '<iframe src="https://video.example"></iframe><script>a()</script><font>b</font>',
    ['<iframe>', '<script>', '<font>'],
  ],
  [
    '<a href=" JavaScript:a()">a</a><a href="//other.example" target="_blank">b</a>',
    ['target="…"', 'href="JavaScript:…"', 'href="//…"'],
  ],
])('%s loses %j', (html, stripped) => {
  expect(sanitiseHtml(html, String).stripped).toEqual(stripped);
});

test('only an image with no alt at all is named', () => {
  const html = '<img src="a.png"><img src="b.png" alt=""><img src="c.png" alt="A cup">';
  expect(sanitiseHtml(html, String).withoutAlt).toEqual(['a.png']);
});
