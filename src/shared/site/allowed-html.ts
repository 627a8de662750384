/** What a brand's HTML may have. The server removes everything else, and the Studio's editor writes nothing else. */
export const HTML_TAGS = [
  ...'p br hr h3 h4 h5 ul ol li strong b em i u s small sub sup a img blockquote span div'.split(' '),
  ...'table caption thead tbody tr th td'.split(' '),
];

export const HTML_ATTRIBUTES: Record<string, string[]> = {
  a: ['href', 'rel'],
  img: ['src', 'alt', 'width', 'height', 'loading'],
  th: ['colspan', 'rowspan', 'scope'],
  td: ['colspan', 'rowspan'],
};

export const LINK_SCHEMES = ['http', 'https', 'mailto', 'tel'];

/** The start of a link that may not be used, such as "javascript:". Undefined for one that may. */
export function refusedStartOf(link: string): string | undefined {
  const [start, scheme = ''] = /^\s*(?:([a-z][\w+.-]*):|[/\\]{2})/i.exec(link) ?? [];
  return start && !LINK_SCHEMES.includes(scheme.toLowerCase()) ? start.trim() : undefined;
}
