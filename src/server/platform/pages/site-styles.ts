import type { Tenant } from '@/server/tenants/tenant';
import type { SiteRenderer } from '@/shared/page-contract';
import { isFontId } from '@/shared/theme/theme-choices';
import { themeCss } from '@/shared/theme/theme-css';
import { brandCss } from './brand-css';

interface SiteStyles {
  /** Fonts and tokens, which come before the components' styles. */
  themeCss: string;
  /** The brand's own, which comes after them. */
  ownCss: string;
  sheetUrl?: string;
}

/** The `@font-face` rules of the built-in fonts that the theme uses. */
export function builtInFaces({ theme }: Tenant, renderer: SiteRenderer): string {
  const fonts = [...new Set([theme.bodyFont, theme.displayFont])].filter(isFontId);
  return fonts.map((font) => renderer.fontFaces(font)).join('');
}

export function siteStyles(tenant: Tenant, language: string, renderer: SiteRenderer): SiteStyles {
  const { css, sheetUrl } = renderer.scriptFonts(language);
  return {
    themeCss: builtInFaces(tenant, renderer) + css + themeCss(tenant.theme, tenant.fonts),
    ownCss: brandCss(tenant),
    sheetUrl,
  };
}
