import { stat } from 'node:fs/promises';
import type { CountryResponse, Reader } from 'maxmind';
import type { CountryDatabase } from '../access';

/** MaxMind and DB-IP nest the code; IPinfo and the "ip-location-db" files do not. */
type CountryRecord = CountryResponse & { country_code?: string };

/** An MMDB file, as it was when it could last be read. */
class MmdbFile implements CountryDatabase {
  #reader?: Reader<CountryRecord>;
  #version = '';

  constructor(readonly path: string) {}

  countryOf(ip: string): string | undefined {
    // A file of IPv4 addresses would answer for whichever one shares the first bits of this.
    if (ip.includes(':') && this.#reader?.metadata.ipVersion === 4) return undefined;
    const record = this.#reader?.get(ip);
    return record?.country?.iso_code ?? record?.country_code;
  }

  async readIfChanged(): Promise<void> {
    const { ino, ctimeMs, size } = await stat(this.path);
    const version = `${ino}:${ctimeMs}:${size}`;
    if (version === this.#version) return;
    const { open } = await import('maxmind');
    this.#reader = await open<CountryRecord>(this.path);
    this.#version = version;
  }
}

/** Brands that name one file share its memory. */
const opened = new Map<string, MmdbFile>();

export async function openCountryDatabase(path: string): Promise<CountryDatabase> {
  const database = opened.get(path) ?? new MmdbFile(path);
  await database.readIfChanged();
  opened.set(path, database);
  return database;
}
