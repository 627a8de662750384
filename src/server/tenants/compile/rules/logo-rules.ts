import { assetNamed, type Tenant } from '@/server/tenants/tenant';
import { BRAND_FILES_PATH } from '@/shared/pictures/picture-urls';
import type { Findings } from '@/shared/tenant/findings';
import { groundOf } from '@/shared/theme/theme-css';
import { MODES, SCHEMES } from '@/shared/theme/tokens';
import type { BrandFiles } from '../layer';
import { MIN_VISIBLE_SHARE, visibleShare } from '../media/visible-share';

const ADVICE = { light: 'a dark version as assets/logo', dark: 'a light version as assets/logo-dark' };

/** Names each logo once, with the first place where it would vanish. */
export async function checkLogos(tenant: Tenant, files: BrandFiles, findings: Findings): Promise<void> {
  const logos = { light: assetNamed(tenant, 'logo'), dark: assetNamed(tenant, 'logo-dark') };
  const only = logos.light ?? logos.dark;
  if (!only) return;
  const { theme, assets, layout } = tenant;
  const areas = SCHEMES.filter((area) => area === 'header' || layout.footer.includes('about'));
  const places = MODES.filter((mode) => !theme.lockMode || mode === theme.mode).flatMap((mode) =>
    areas.map((area) => ({ mode, area, palette: theme.schemes[mode][area] ?? theme[mode] })),
  );
  const named = new Set<string>();
  for (const { mode, area, palette } of places) {
    const ground = groundOf(palette);
    const url = logos[ground] ?? only;
    const bytes = files.get(url.slice(BRAND_FILES_PATH.length));
    // An SVG may choose its colours by the mode, which only a browser can follow.
    if (!bytes || named.has(url) || bytes.includes('prefers-color-scheme')) continue;
    if ((await visibleShare(bytes, palette.surface)) >= MIN_VISIBLE_SHARE) continue;
    named.add(url);
    const [name = ''] =
      Object.entries(assets).find(([each, its]) => its === url && /^logo/i.test(each)) ?? [];
    findings.warn(
      `assets/${name}`,
      1,
      `This logo cannot be told from the ${area} (${palette.surface}) in ${mode} mode. Save ${ADVICE[ground]}.svg or .png, or change "${area}" in theme.json.`,
    );
  }
}
