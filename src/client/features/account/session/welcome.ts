import type { MemberInfo } from '../../../../shared/api/account-parts';
import type { Runtime } from '../../../runtime/runtime';
import { local } from '../../../runtime/storage';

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
