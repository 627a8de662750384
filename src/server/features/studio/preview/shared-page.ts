import type { CallContext } from '@/server/platform/context';
import { canonicalOrigin } from '@/server/platform/http/visit';
import { renderDocument } from '@/server/platform/pages/document';
import { findPage, isOpen } from '@/server/platform/pages/find-page';
import { asHeader, pathOf } from '@/server/platform/pages/page-routes';
import type { PageServices } from '@/server/platform/pages/render-page';
import type { SitePreview } from '@/shared/features/studio/endpoints/previews';
import { normalPath, redirected } from '@/shared/pages/page-path';
import { redirectsOf } from '@/shared/pages/redirects';
import { resolveWording } from '@/shared/wording/catalogue';
import { previewStrip } from './notices';
import { previewApi } from './preview-api';

export interface SharedPreview {
  /** Its tenant has the draft applied. */
  context: CallContext;
  base: string;
  shows: SitePreview['shows'];
}

type Outcome = { status: number; html: string } | { movedTo: string };

/** The page at an address of a shared preview, rendered afresh for a guest. */
export async function sharedPage(
  { context, base, shows }: SharedPreview,
  address: string,
  { dispatch, renderer, build }: PageServices,
): Promise<Outcome> {
  const { tenant, language } = context;
  const path = pathOf(address);
  const found = findPage(tenant, path);
  const route = found && isOpen(found, context) ? found : undefined;
  const to = !route && redirectsOf(tenant.files).get(normalPath(path));
  if (to) return { movedTo: (to.startsWith('/') ? base : '') + asHeader(redirected(address, to)) };

  const api = previewApi(dispatch, context, base);
  const page = await renderer.render({
    path: route?.path ?? '/404',
    api,
    language,
    wording: resolveWording(language, 'site', tenant),
    imageCdn: '',
    preview: { base },
  });
  const { info: site } = await api('status', {});
  const origin = canonicalOrigin(context);
  const html = renderDocument({ tenant, site, origin, page, renderer, build, strip: previewStrip(shows) });
  return { status: route ? 200 : 404, html };
}
