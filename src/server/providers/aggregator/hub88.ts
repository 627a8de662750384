import { Type } from '@sinclair/typebox';
import { stringOf } from '@/shared/tenant/schemas/parts';
import { secret } from '@/shared/tenant/schemas/providers';
import { defineProvider } from '../define-provider';
import { providerSecret } from '../provider-secret';
import { readPrivateKey, readPublicKey } from './keys';
import { operatorApi } from './operator-api';

export const hub88 = defineProvider({
  kind: 'aggregator',
  name: 'hub88',
  description: 'Hub88, or any aggregator that speaks its operator API.',
  settings: {
    url: stringOf('webAddress', 'The address of its API.'),
    operatorId: Type.Integer({ description: 'Your operator id.', minimum: 0 }),
    privateKey: secret('your RSA private key, in PEM,'),
    publicKey: secret("the aggregator's RSA public key, in PEM,"),
  },
  sandbox: false,
  // Its games and their pictures are on its vendors' hosts, which nobody can list.
  origins: ({ url }) => ({ frame: ['https:', new URL(url).origin], image: ['https:'] }),
  account: ({ url, operatorId }) => [url, String(operatorId)],
  create: ({ url, operatorId, privateKey, publicKey }, context) =>
    operatorApi({
      context,
      url,
      operatorId,
      ourKey: async () => readPrivateKey(await providerSecret(privateKey)),
      theirKey: async () => readPublicKey(await providerSecret(publicKey)),
    }),
});
