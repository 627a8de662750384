import { DOMParser as NodeParser, DOMSerializer, type Node, type Schema } from '@tiptap/pm/model';
import { HTML_ATTRIBUTES, HTML_TAGS } from '@/shared/site/allowed-html';

/** In a document of its own, which runs no script and loads no picture. */
export function inertBody(html: string): HTMLElement {
  return new DOMParser().parseFromString(`<body>${html}`, 'text/html').body;
}

function rename(element: Element, tag: string): void {
  const renamed = element.ownerDocument.createElement(tag);
  renamed.append(...element.childNodes);
  element.replaceWith(renamed);
}

/** The page has the first two levels of heading, and the site knows no sixth. */
export function fitHeadings(body: HTMLElement): HTMLElement {
  for (const heading of body.querySelectorAll('h1, h2, h6'))
    rename(heading, heading.localName === 'h6' ? 'h5' : 'h3');
  return body;
}

export function readHtml(html: string, schema: Schema): Node {
  return NodeParser.fromSchema(schema).parse(fitHeadings(inertBody(html)));
}

/** The server adds these itself. */
const ADDED_ATTRIBUTES = ['rel', 'loading'];

/** As someone would write it by hand: without the editor's own attributes and wrappers. Empty if there is nothing to show. */
export function writeHtml(text: Node): string {
  const body = inertBody('');
  body.append(
    DOMSerializer.fromSchema(text.type.schema).serializeFragment(text.content, {
      document: body.ownerDocument,
    }),
  );
  for (const element of body.querySelectorAll('*'))
    for (const { name, value } of Array.from(element.attributes)) {
      const isNeedless = ADDED_ATTRIBUTES.includes(name) || (name.endsWith('span') && value === '1');
      if (isNeedless || !HTML_ATTRIBUTES[element.localName]?.includes(name)) element.removeAttribute(name);
    }
  for (const only of body.querySelectorAll(':is(li, th, td) > p:only-of-type'))
    only.replaceWith(...only.childNodes);
  for (const table of body.querySelectorAll('table')) {
    const [first, second] = table.rows;
    if (first && second && !first.querySelector('td, [rowspan]')) table.createTHead().append(first);
  }
  while (body.lastElementChild?.matches('p:empty')) body.lastElementChild.remove();
  return body.textContent.trim() || body.querySelector('img, hr, table') ? body.innerHTML : '';
}

/** These either mean nothing without attributes, or come back under another name. */
const INTERCHANGEABLE = ['b', 'i', 'div', 'span', 'p', 'br', 'thead', 'tbody'];

const NOUNS: Record<string, string> = { a: 'a link', img: 'a picture', table: 'a table' };

/** What the site shows of this HTML and the editor cannot hold, in words. Undefined if it can hold it all. */
export function lossOf(html: string, schema: Schema): string | undefined {
  const [before, after] = [inertBody(html), inertBody(writeHtml(readHtml(html, schema)))];
  for (const hidden of before.querySelectorAll('script, style')) hidden.remove();
  const wordsIn = (body: HTMLElement, selector: string): string =>
    Array.from(
      body.querySelectorAll(selector),
      (each) => `${each.textContent}${each.getAttribute('src') ?? ''}`,
    )
      .join('')
      .replace(/\s/g, '');
  const selectors = HTML_TAGS.filter((tag) => !INTERCHANGEABLE.includes(tag)).map(
    (tag) => ({ strong: 'strong, b', em: 'em, i', a: 'a[href]' })[tag] ?? tag,
  );
  const lost = selectors.find(
    (selector) => wordsIn(before, selector).length > wordsIn(after, selector).length,
  );
  return lost && (NOUNS[lost.replace('[href]', '')] ?? 'some formatting');
}
