import type { BrandContext } from '@/server/platform/context';
import type { Profile } from '@/shared/features/accounts/profile-fields';
import { callService } from '../call-service';
import { signNotice } from '../cashier/protocol';
import { ProviderError } from '../contracts';
import { providerSecret } from '../provider-secret';

interface Enquiry extends Pick<Profile, 'fullname' | 'birthday' | 'idNumber' | 'address' | 'postcode'> {
  email?: string;
  phone?: string;
}

/** Resolves to whether the person is listed. Rejects with a `ProviderError` if there is no answer. */
export type ExclusionRegister = (enquiry: Enquiry) => Promise<boolean>;

const REGISTER_SIGNATURE_HEADER = 'marquee-signature';

const sandboxRegister: ExclusionRegister = ({ email }) =>
  Promise.resolve(email?.toLowerCase().endsWith('@register.example') ?? false);

export function exclusionRegisterFor({ tenant, nowMs }: BrandContext): ExclusionRegister | undefined {
  const settings = tenant.operations.exclusionRegister;
  if (settings?.provider !== 'http')
    return settings || tenant.jurisdiction?.requires.includes('exclusionRegister')
      ? sandboxRegister
      : undefined;
  return async (enquiry) => {
    const body = JSON.stringify({ brand: tenant.id, jurisdiction: tenant.jurisdiction?.id, ...enquiry });
    const signature = signNotice(await providerSecret(settings.secret), Buffer.from(body), nowMs);
    const headers = { 'content-type': 'application/json', [REGISTER_SIGNATURE_HEADER]: signature };
    const answer = await callService('The exclusion register', settings.url, {
      method: 'POST',
      headers,
      body,
    });
    if (answer.ok && typeof answer.body.excluded === 'boolean') return answer.body.excluded;
    throw new ProviderError('unavailable', `The exclusion register gave no answer (status ${answer.status})`);
  };
}
