import { type Extensions, Mark } from '@tiptap/core';
import { Image } from '@tiptap/extension-image';
import { Table, TableCell, TableHeader, TableRow } from '@tiptap/extension-table';
import { StarterKit } from '@tiptap/starter-kit';
import { refusedStartOf } from '@/shared/site/allowed-html';

const plainMark = (tag: string): Mark =>
  Mark.create({ name: tag, parseHTML: () => [{ tag }], renderHTML: () => [tag, 0] });

/** A caption is no row, so the table keeps it as an attribute. */
const CaptionedTable = Table.extend({
  addAttributes: () => ({
    caption: {
      default: null,
      rendered: false,
      parseHTML: (table) => table.querySelector(':scope > caption')?.textContent,
    },
  }),
  parseHTML: () => [{ tag: 'table' }, { tag: 'caption', ignore: true }],
  renderHTML: ({ node: { attrs } }) => [
    'table',
    ...(attrs.caption ? [['caption', String(attrs.caption)]] : []),
    ['tbody', 0],
  ],
  addNodeView: () => null,
});

const ScopedHeader = TableHeader.extend({
  addAttributes() {
    return { ...this.parent?.(), scope: { default: null } };
  },
});

/** A picture's `src` is its name in the library. Only a file of the library is ever requested. */
function libraryImage(urlOf: (name: string) => string | undefined): typeof Image {
  return Image.extend({
    addInputRules: () => [],
    addNodeView:
      () =>
      ({ node: { attrs } }) => {
        const [dom, url] = [document.createElement('img'), urlOf(String(attrs.src))];
        if (url) dom.src = url;
        dom.alt = url ? String(attrs.alt ?? '') : 'A picture that is not in the library';
        if (Number(attrs.width)) dom.width = Number(attrs.width);
        return { dom };
      },
  }).configure({ inline: true });
}

/** Everything that a brand's HTML may have, and nothing else. */
export function extensionsFor(urlOf: (name: string) => string | undefined): Extensions {
  return [
    StarterKit.configure({
      code: false,
      codeBlock: false,
      trailingNode: false,
      heading: { levels: [3, 4, 5] },
      link: { openOnClick: false, defaultProtocol: 'https', isAllowedUri: (url) => !refusedStartOf(url) },
    }),
    ...['small', 'sub', 'sup'].map(plainMark),
    libraryImage(urlOf),
    CaptionedTable,
    TableRow,
    ScopedHeader,
    TableCell,
  ];
}
