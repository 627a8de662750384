import { DatabaseUnusable } from './database';

export function checkPostgresUrl(url: string): void {
  // The address holds a password, so no message repeats it.
  if (!/^postgres(ql)?:\/\//.test(url))
    throw new DatabaseUnusable('DATABASE_URL must look like postgres://user:password@host:5432/name.');
}
