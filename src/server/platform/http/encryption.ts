import { calculateJwkThumbprint, compactDecrypt, exportJWK, generateKeyPair, type JWK } from 'jose';
import type { Output } from '@/shared/api/endpoints';
import { JWE } from '@/shared/api/jwe';
import type { BrandContext } from '../context';
import { Refusal } from './refusal';

type Context = Pick<BrandContext, 'db' | 'keys'>;

async function makeKey(): Promise<string> {
  const { privateKey } = await generateKeyPair(JWE.alg, { crv: 'P-256', extractable: true });
  const key = await exportJWK(privateKey);
  return JSON.stringify({ ...key, kid: await calculateJwkThumbprint(key) });
}

async function privateKey({ db, keys }: Context): Promise<Required<JWK>> {
  return JSON.parse(await keys.serverKey(db, 'request-encryption', makeKey)) as Required<JWK>;
}

export async function publishedKey(context: Context): Promise<Output<'encryptionKey'>> {
  const { kty, crv, x, y, kid } = await privateKey(context);
  return { kty, crv, x, y, kid, alg: JWE.alg, use: 'enc' };
}

export async function decryptBody(context: Context, jwe: string): Promise<unknown> {
  const key = await privateKey(context);
  try {
    const { plaintext } = await compactDecrypt(jwe.trim(), key, {
      keyManagementAlgorithms: [JWE.alg],
      contentEncryptionAlgorithms: [JWE.enc],
      // A compressed body could be far larger than the request limit.
      maxDecompressedLength: 0,
    });
    return JSON.parse(Buffer.from(plaintext).toString());
  } catch {
    throw new Refusal(400, 'unreadable_encryption');
  }
}
