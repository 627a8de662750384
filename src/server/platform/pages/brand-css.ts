import { buildCss } from '@/server/tenants/compile/theme/build-css';
import type { Tenant } from '@/server/tenants/tenant';

const built = new WeakMap<readonly string[], string>();

/** The brand's theme.css, after those of its families, ready for a `<style>` element. */
export function brandCss({ styleSheets }: Tenant): string {
  if (!styleSheets) return '';
  const css = built.get(styleSheets) ?? buildCss(styleSheets);
  built.set(styleSheets, css);
  return css;
}
