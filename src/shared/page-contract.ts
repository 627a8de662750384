import type { Api, EndpointName } from './api/endpoints';
import type { Gate } from './tenant/gate';
import type { FontId } from './theme/theme-choices';
import type { Wording } from './wording/translator';

/** What the server hands to the browser with a page. It is cached, so it holds nothing about the visitor. */
export interface PageData {
  language: string;
  wording: Wording;
  /** What to put before the path of an image: a CDN's address, or nothing. */
  imageCdn: string;
  /** The calls that rendering made, so that the browser need not repeat them. */
  answers: [name: EndpointName, input: unknown, value: unknown][];
  /** The lazy components on the page, which must be loaded before it is hydrated. */
  parts: string[];
  /** It is the back office's page, which has no markup to hydrate. */
  office?: true;
  /** It shows a draft, under the path `base`. The Studio's canvas starts empty, and is told what to show. */
  preview?: { base: string; isCanvas?: true };
}

export const PAGE_DATA_ID = 'page-data';

export interface RouteFacts {
  path: string;
  aliases?: readonly string[];
  gate?: Gate;
  /** Kept out of the sitemap and of search results. */
  unlisted?: boolean;
  /** It is shown inside another of the brand's pages, so it has no header or footer. */
  framed?: boolean;
  /** "minimal" leaves out the menus. */
  chrome?: 'full' | 'minimal';
}

export interface RenderedPage {
  title: string;
  markup: string;
  styleTags: string;
  data: PageData;
}

/** What a page needs for the scripts that themes' fonts lack. */
export interface ScriptFonts {
  css: string;
  sheetUrl?: string;
}

/** All that the server knows of the site's React code. */
export interface SiteRenderer {
  render(
    page: { path: string; api: Api } & Pick<PageData, 'language' | 'wording' | 'imageCdn' | 'preview'>,
  ): Promise<RenderedPage>;
  /** The `@font-face` rules of a built-in font. */
  fontFaces(font: FontId): string;
  scriptFonts(language: string): ScriptFonts;
}
