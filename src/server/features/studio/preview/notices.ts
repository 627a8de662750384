import { escapeMarkup } from '@/server/platform/pages/escape';
import type { SitePreview } from '@/shared/features/studio/endpoints/previews';

const STRIP_STYLE = [
  'display:block',
  'padding:8px 16px',
  'background:#ffe08a',
  'color:#2b2100',
  'font:14px/1.4 system-ui,sans-serif',
  'text-align:center',
]
  // A draft's own CSS is on the page too.
  .map((declaration) => `${declaration}!important`)
  .join(';');

const STANDING: Record<SitePreview['shows'], string> = {
  all: 'These changes are not live yet.',
  validPart: 'These changes are not live yet, and some that need fixing are left out.',
  live: 'The changes need fixing first, so this is the site without them.',
};

/** Above every page of a shared preview. Like the back office, it is in English. */
export function previewStrip(shows: SitePreview['shows']): string {
  return `<aside aria-label="Preview" lang="en" dir="ltr" style="${STRIP_STYLE}"><b>Preview.</b> ${STANDING[shows]} You cannot sign in or play here.</aside>`;
}

/** For a link that shows nothing. It has no script, so its address goes nowhere. */
export function noticePage(brandName: string, title: string, text: string): string {
  const [name, heading] = [escapeMarkup(brandName), escapeMarkup(title)];
  return [
    '<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">',
    `<meta name="color-scheme" content="light dark"><meta name="robots" content="noindex"><title>${heading} · ${name}</title>`,
    '<main style="max-width:30em;margin:22vh auto 0;padding:16px;font:17px/1.5 system-ui,sans-serif;text-align:center">',
    `<p>${name}</p><h1 style="font-size:1.6em;line-height:1.2">${heading}</h1><p>${escapeMarkup(text)}</p>`,
    '<p><a href="/">Go to the live site</a></p></main></html>',
  ].join('');
}
