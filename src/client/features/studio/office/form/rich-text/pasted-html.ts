import { fitHeadings, inertBody } from './html';

const WORD_LIST_LEVEL = /mso-list:\s*l\d+\s+level(\d+)/i;
const NUMBERED = /^\s*\(?(\d+|[a-z]{1,4})[.)]/i;

/** Word has no lists: each item is a paragraph that starts with its bullet, and says its level in its style. */
function rebuildWordLists(body: HTMLElement): void {
  let open: Element[] = [];
  for (const paragraph of body.querySelectorAll('p')) {
    const level = Number(WORD_LIST_LEVEL.exec(paragraph.getAttribute('style') ?? '')?.[1]);
    if (!level) continue;
    const bullet = [...paragraph.querySelectorAll('span')].find((span) =>
      /mso-list:\s*ignore/i.test(span.getAttribute('style') ?? ''),
    );
    const tag = NUMBERED.test(bullet?.textContent ?? '') ? 'ol' : 'ul';
    bullet?.remove();
    open = paragraph.previousElementSibling === open[0] ? open.slice(0, level) : [];
    if (open.length === level && open.at(-1)?.localName !== tag) open.pop();
    if (open.length < level) {
      const [list, outer] = [body.ownerDocument.createElement(tag), open.at(-1)?.lastElementChild];
      if (outer) outer.append(list);
      else paragraph.before(list);
      open.push(list);
    }
    const item = body.ownerDocument.createElement('li');
    item.append(...paragraph.childNodes);
    open.at(-1)?.append(item);
    paragraph.remove();
  }
}

/** HTML from Word or a web page, ready for the editor. The site loads no outside pictures, so those are left out. */
export function cleanPasted(
  html: string,
  isInLibrary: (name: string) => boolean,
): { html: string; picturesLeftOut: number } {
  const body = fitHeadings(inertBody(html));
  rebuildWordLists(body);
  const outside = [...body.querySelectorAll('img')].filter(
    (picture) => !isInLibrary(picture.getAttribute('src') ?? ''),
  );
  for (const picture of outside) picture.remove();
  for (const paragraph of body.querySelectorAll('p'))
    if (!paragraph.textContent.trim() && !paragraph.querySelector('img')) paragraph.remove();
  return { html: body.innerHTML, picturesLeftOut: outside.length };
}
