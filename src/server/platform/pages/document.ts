import type { Tenant } from '@/server/tenants/tenant';
import type { SiteInfo } from '@/shared/api/site-info';
import { PAGE_DATA_ID, type PageData, type RenderedPage, type SiteRenderer } from '@/shared/page-contract';
import { isResizable } from '@/shared/pictures/picture-urls';
import type { PageMetadata } from '@/shared/tenant/schemas/page';
import { facesOf } from '@/shared/theme/fonts';
import { sharePictureUrl } from '../content/pictures';
import { textOf } from '../content/reader';
import type { ClientBuild } from './client-build';
import { escapeMarkup, scriptSafeJson } from './escape';
import { HELD_SCRIPTS_ID, INLINE_SCRIPT } from './inline-script';
import { oldBrowserNotice } from './old-browser-notice';
import { alternateUrls, type ListedPage, pageUrl } from './page-urls';
import { builtInFaces, siteStyles } from './site-styles';

export interface DocumentInput {
  tenant: Tenant;
  site: SiteInfo;
  origin: string;
  /** Absent for an error page. */
  path?: string;
  metadata?: PageMetadata;
  /** Absent for a page that search engines should not keep. */
  listed?: ListedPage;
  page: RenderedPage;
  /** Markup to show above the site. */
  strip?: string;
  renderer: SiteRenderer;
  build: ClientBuild;
}

function tag(name: 'meta' | 'link', attributes: Record<string, string>): string {
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${escapeMarkup(value)}"`);
  return `<${name}${pairs.join('')}>`;
}

const HEAD_START =
  tag('meta', { charset: 'utf-8' }) +
  tag('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1, viewport-fit=cover' });

function dataTag(data: PageData): string {
  return `<script type="application/json" id="${PAGE_DATA_ID}">${scriptSafeJson(data)}</script>`;
}

function searchTags({ tenant, site, origin, path, metadata, listed, page }: DocumentInput): string[] {
  const reader = { tenant, language: site.language };
  const description = textOf(metadata?.description, reader) ?? site.description;
  const forSearch = listed
    ? [
        tag('link', { rel: 'canonical', href: pageUrl(tenant, origin, listed, site.language) }),
        ...alternateUrls(tenant, origin, listed).map(([hreflang, href]) =>
          tag('link', { rel: 'alternate', hreflang, href }),
        ),
      ]
    : [tag('meta', { name: 'robots', content: 'noindex' })];
  const tags = [tag('meta', { name: 'description', content: description }), ...forSearch];
  // A campaign is often kept from search engines, and still shared.
  if (!path || !(listed ?? metadata)) return tags;
  const { language, region } = new Intl.Locale(site.language).maximize();
  const openGraph = {
    type: 'website',
    site_name: site.name,
    title: textOf(metadata?.title, reader) ?? page.title,
    description,
    url: pageUrl(tenant, origin, listed ?? { path, languages: tenant.languages }, site.language),
    locale: region ? `${language}_${region}` : language,
    image: origin + sharePictureUrl(tenant, textOf(metadata?.image, reader)),
  };
  return [
    ...tags,
    ...Object.entries(openGraph).map(([key, content]) => tag('meta', { property: `og:${key}`, content })),
    tag('meta', { name: 'twitter:card', content: 'summary_large_image' }),
  ];
}

/** The brand's own files for body text and headings, which every page shows. */
function ownFontUrls({ theme, fonts }: Tenant): string[] {
  const wanted = [
    [theme.bodyFont, 400],
    [theme.displayFont, theme.headingWeight],
  ] as const;
  const urls = wanted.flatMap(([choice, weight]) => {
    const faces = facesOf(choice, fonts).filter(({ url, italic }) => !italic && url.endsWith('.woff2'));
    return (
      faces.find(({ weights: [lightest, boldest] }) => lightest <= weight && weight <= boldest)?.url ?? []
    );
  });
  return [...new Set(urls)];
}

function styleTags({ tenant, site, renderer, page }: DocumentInput): string[] {
  const { themeCss, ownCss, sheetUrl } = siteStyles(tenant, site.language, renderer);
  // Every page shows Latin letters and digits. A file that is found late makes the browser lay the page out again.
  const subsets = site.language.split('-')[0] === 'vi' ? 'latin|vietnamese' : 'latin';
  const needed =
    builtInFaces(tenant, renderer).match(new RegExp(`(?<=url\\()[^)]*-(${subsets})-wght[^)]*`, 'g')) ?? [];
  return [
    ...[...needed, ...ownFontUrls(tenant)].map((href) =>
      tag('link', { rel: 'preload', as: 'font', type: 'font/woff2', crossorigin: '', href }),
    ),
    ...(sheetUrl ? [tag('link', { rel: 'stylesheet', href: sheetUrl })] : []),
    `<style>${themeCss}</style>`,
    page.styleTags,
    // Staff must be able to work whatever a brand's CSS does.
    ownCss && !page.data.office ? `<style>${ownCss}</style>` : '',
  ];
}

function iconTags({ site, page }: DocumentInput): string[] {
  // The others are drawn from the live revision, and browsers would keep them for when the draft is live.
  if (page.data.preview) return [tag('link', { rel: 'icon', href: site.logo.icon })];
  return [
    tag('link', {
      rel: 'icon',
      href: isResizable(site.logo.icon) ? `/brand/icon-96.png?v=${site.revision}` : site.logo.icon,
    }),
    tag('link', { rel: 'apple-touch-icon', href: `/brand/icon-180.png?v=${site.revision}` }),
    tag('link', { rel: 'manifest', href: '/manifest.webmanifest' }),
  ];
}

export function renderDocument(input: DocumentInput): string {
  const { tenant, site, page, build } = input;
  const { mode, lockMode } = tenant.theme;
  const scripts = page.data.office || page.data.preview ? build.staff : build.player;
  return [
    '<!doctype html>',
    `<html lang="${site.language}" dir="${site.direction}"${mode === 'system' ? '' : ` data-mode="${mode}"`}${lockMode ? ' data-locked' : ''}${page.markup && ' data-served'}><head>`,
    HEAD_START,
    `<title>${escapeMarkup(page.title)}</title>`,
    tag('meta', { name: 'theme-color', content: tenant.theme.brand }),
    ...searchTags(input),
    ...iconTags(input),
    `<script>${INLINE_SCRIPT}</script>`,
    ...styleTags(input),
    `<template id="${HELD_SCRIPTS_ID}"><script type="module" src="${scripts.entryUrl}"></script>`,
    ...scripts.preloadUrls(page.data.parts).map((href) => tag('link', { rel: 'modulepreload', href })),
    '</template>',
    `</head><body>${input.strip ?? ''}<div id="root">${page.markup}</div>`,
    oldBrowserNotice(tenant, site.language),
    dataTag(page.data),
    '</body></html>',
  ].join('');
}

/** A page that has the previews' script and nothing of any brand. */
export function emptyDocument(build: ClientBuild, preview: PageData['preview']): string {
  return [
    `<!doctype html><html lang="en"><head>${HEAD_START}<title>Preview</title>`,
    `<script type="module" src="${build.staff.entryUrl}"></script>`,
    '</head><body><div id="root"></div>',
    dataTag({ language: 'en', wording: {}, imageCdn: '', answers: [], parts: [], preview }),
    '</body></html>',
  ].join('');
}
