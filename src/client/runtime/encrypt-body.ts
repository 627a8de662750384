import { CompactEncrypt } from 'jose/jwe/compact/encrypt';
import { importJWK } from 'jose/key/import';
import type { Output } from '@/shared/api/endpoints';
import { JWE } from '@/shared/api/jwe';

export async function encryptBody(body: object, key: Output<'encryptionKey'>): Promise<string> {
  return new CompactEncrypt(new TextEncoder().encode(JSON.stringify(body)))
    .setProtectedHeader({ alg: JWE.alg, enc: JWE.enc, kid: key.kid })
    .encrypt(await importJWK(key, JWE.alg));
}
