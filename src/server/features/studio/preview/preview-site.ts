import type { CallContext } from '@/server/platform/context';
import type { Handler } from '@/server/platform/http/feature';
import { Refusal } from '@/server/platform/http/refusal';
import { messageOf } from '@/server/platform/http/send-error';
import { siteStyles } from '@/server/platform/pages/site-styles';
import type { Api, EndpointName } from '@/shared/api/endpoints';
import { CANVAS_PATH } from '@/shared/features/studio/canvas';
import type { PreviewAnswer, PreviewCall, PreviewLook } from '@/shared/features/studio/endpoints/previews';
import type { SiteRenderer } from '@/shared/page-contract';
import { resolveWording } from '@/shared/wording/catalogue';
import { previewApi, previewContext } from './preview-api';
import { askedTenant } from './shown-tenant';
import { standInFor } from './stand-in';

function lookOf({ tenant, language }: CallContext, renderer: SiteRenderer): PreviewLook {
  const { mode, lockMode } = tenant.theme;
  return {
    language,
    wording: resolveWording(language, 'site', tenant),
    ...siteStyles(tenant, language, renderer),
    mode: mode === 'dark' ? mode : 'light',
    isModeLocked: Boolean(lockMode),
  };
}

async function answerOf(
  api: Api,
  { name, input }: PreviewCall,
  context: CallContext,
): Promise<PreviewAnswer> {
  try {
    if (name !== 'status') return { value: await api(name as EndpointName, input) };
    // A revision that changed with every edit would have the canvas draw the whole site again.
    const status = await api(name, {});
    return { value: { ...status, info: { ...status.info, revision: 'draft' } } };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { status, errorCode } = error;
    return { refusal: { status, errorCode, message: messageOf(error, context.tenant, context.language) } };
  }
}

export const previewSite: Handler<'previewSite'> = async (input, asked) => {
  const { language = '', persona = 'guest', facts = [], calls = [], withLook } = input;
  if (!asked.rendering) throw new Refusal(404, 'not_found');
  const { dispatch, renderer } = asked.rendering;
  const { tenant, shows } = await askedTenant(asked, input);

  const context = {
    ...previewContext(asked, tenant),
    language: tenant.languages.includes(language) ? language : tenant.defaultLanguage,
    standIn: standInFor(tenant, persona, facts),
  };
  const api = previewApi(dispatch, context, CANVAS_PATH);
  const answers: PreviewAnswer[] = [];
  // In turn, so that a preview takes no more than one of the brand's connections.
  for (const call of calls) answers.push(await answerOf(api, call, context));
  return { answers, shows, look: withLook ? lookOf(context, renderer) : undefined };
};
