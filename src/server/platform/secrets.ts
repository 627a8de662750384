import { readFile } from 'node:fs/promises';
import type { SecretReference } from '@/shared/tenant/schemas/providers';

/** Read at each use, so that a new or rotated secret file needs no restart. */
export async function readSecret({ env, file }: SecretReference): Promise<string> {
  const text = file ? await readFile(file, 'utf8').catch(() => undefined) : process.env[env ?? ''];
  // Editors add a BOM and a final line end.
  const secret = text?.trim();
  if (secret) return secret;
  throw new Error(
    file ? `The secret file ${file} is missing or empty` : `The environment variable ${env} is not set`,
  );
}
