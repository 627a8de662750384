import type { Runtime } from '@/client/runtime/runtime';
import { local } from '@/client/runtime/storage';
import type { MemberInfo } from '@/shared/features/accounts/endpoints/parts';

/** Greets a member on their first sign-in, once however often the page is loaded. */
export function welcome({ api, store, translator }: Runtime, member: MemberInfo, brandName: string): void {
  if (!member.facts.includes('firstLogin') || local.get('welcomed') === member.id) return;
  local.set('welcomed', member.id);
  const { toast, showToast } = store.getState();
  // A greeting must not replace news, such as that a password was changed.
  if (!member.forcedChange && !toast) showToast(translator.t('account.welcome', { 0: brandName }));
  // At worst the member is welcomed twice.
  api('firstLogin', {}).catch(() => undefined);
}
