import { createPrivateKey, createPublicKey, generateKeyPair, type KeyObject } from 'node:crypto';
import { promisify } from 'node:util';
import { LRUCache } from 'lru-cache';
import type { BrandContext } from '@/server/platform/context';
import { ProviderError } from '../contracts';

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

export const readPrivateKey = parser('private');

export const readPublicKey = parser('public');

async function newKey(): Promise<string> {
  const { privateKey } = await promisify(generateKeyPair)('rsa', { modulusLength: 2048 });
  return privateKey.export({ type: 'pkcs8', format: 'pem' }).toString();
}

/** Either side of the sandbox's conversation has a key, which also verifies what it signed. */
export async function sandboxKey(
  { db, keys }: BrandContext,
  side: 'operator' | 'vendor',
): Promise<KeyObject> {
  return readPrivateKey(await keys.serverKey(db, `sandbox ${side}`, newKey));
}
