import { createPrivateKey, createPublicKey, generateKeyPair, type KeyObject } from 'node:crypto';
import { promisify } from 'node:util';
import { LRUCache } from 'lru-cache';
import type { BrandContext } from '@/server/platform/context';
import { ProviderError } from '../contracts';
import { providerSecret } from '../provider-secret';

function parser(kind: 'private' | 'public'): (pem: string) => KeyObject {
  const parsed = new LRUCache<string, KeyObject>({
    max: 2000,
    memoMethod(pem) {
      try {
        // An environment variable often has its line ends written out.
        return (kind === 'private' ? createPrivateKey : createPublicKey)(pem.replaceAll('\\n', '\n'));
      } catch {
        throw new ProviderError('notEnabled', `The aggregator's ${kind}Key is not an RSA key in PEM`);
      }
    },
  });
  return (pem) => parsed.get(pem) ?? parsed.memo(pem);
}

const [readPrivate, readPublic] = [parser('private'), parser('public')];

async function newKey(): Promise<string> {
  const { privateKey } = await promisify(generateKeyPair)('rsa', { modulusLength: 2048 });
  return privateKey.export({ type: 'pkcs8', format: 'pem' }).toString();
}

/** Either side of the sandbox's conversation has a key, which also verifies what it signed. */
export async function sandboxKey(
  { db, keys }: BrandContext,
  side: 'operator' | 'vendor',
): Promise<KeyObject> {
  return readPrivate(await keys.serverKey(db, `sandbox ${side}`, newKey));
}

/** What signs our calls. */
export async function ourKey(context: BrandContext): Promise<KeyObject> {
  const { aggregator } = context.tenant.operations;
  return aggregator?.provider === 'hub88'
    ? readPrivate(await providerSecret(aggregator.privateKey))
    : sandboxKey(context, 'operator');
}

/** What verifies the aggregator's. */
export async function theirKey(context: BrandContext): Promise<KeyObject> {
  const { aggregator } = context.tenant.operations;
  return aggregator?.provider === 'hub88'
    ? readPublic(await providerSecret(aggregator.publicKey))
    : sandboxKey(context, 'vendor');
}
