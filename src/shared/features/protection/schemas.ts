import { Type } from '@sinclair/typebox';
import { stringOf, variants } from '@/shared/tenant/schemas/parts';
import { provider, secret } from '@/shared/tenant/schemas/providers';

export const REGISTER_SETTINGS = {
  exclusionRegister: Type.Optional(
    variants(
      'provider',
      [
        provider('sandbox', 'Lists anyone whose e-mail address ends in "@register.example".', {}),
        provider('http', 'Your own service, which asks the register with your credentials.', {
          url: stringOf('webAddress', 'Where each enquiry is posted.'),
          secret: secret('the key that signs enquiries'),
        }),
      ],
      'Who asks a national exclusion register. Defaults to the sandbox where the jurisdiction has one.',
    ),
  ),
};
