import { useRuntime } from '@/client/runtime/runtime';
import { keptInvitationCodes } from '../session/kept-invitation';
import { useSignIn } from '../session/use-sign-in';
import type { RegistrationEffects } from './registration-machine';

/** The server takes no more, and a link full of nonsense must not stop anyone. */
const MAX_URL_LENGTH = 1024;

export function useRegister(ticket = ''): RegistrationEffects['register'] {
  const { api, store } = useRuntime();
  const { enter } = useSignIn();
  return async (method, form) => {
    const url = `${location.origin}${location.pathname}?${new URLSearchParams(keptInvitationCodes())}`;
    const input = {
      ...form,
      login: true,
      registerMethod: 'WEB',
      registerUrl: url.slice(0, MAX_URL_LENGTH),
      domain: location.hostname,
    };
    if (method === 'social') return enter(await api('registerSocial', { ...input, ticket }));
    if (method !== 'oneClick')
      return enter(await api(method === 'mobile' ? 'registerMobile' : 'register', input));
    const { password, ...signedIn } = await api('registerOneClick', input);
    enter(signedIn);
    store.getState().openModal({
      modal: 'credentials',
      props: { account: signedIn.userInfo.account, password },
      isPinned: true,
    });
  };
}
