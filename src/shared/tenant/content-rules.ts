import type { TenantConfig } from '../definitions/config';
import { MAX_AMOUNT_MINOR, toMinor } from '../money/amount';
import { suggest } from '../suggest';
import { type Findings, type JsonPath, quote } from './findings';
import { epochMsOf } from './schedule';
import type { Scheduled } from './schemas/content-parts';
import type { TenantFileName } from './schemas/files';
import { type SchemaNode, valuesIn } from './schemas/schema-node';

export function checkSchedule(
  { identity: { timeZone = 'UTC' } }: TenantConfig,
  findings: Findings,
  file: string,
  { startsAt, endsAt }: Scheduled,
  path: JsonPath,
): void {
  if (startsAt && endsAt && epochMsOf(endsAt, timeZone) <= epochMsOf(startsAt, timeZone))
    findings.error(
      file,
      [...path, 'endsAt'],
      `endsAt ${endsAt} is not after startsAt ${startsAt}, so it would never show.`,
    );
}

export function checkSchedules(
  config: TenantConfig,
  findings: Findings,
  file: string,
  entries: readonly Scheduled[] = [],
): void {
  entries.forEach((entry, index) => checkSchedule(config, findings, file, entry, [index]));
}

/** `path` leads from the top of the file to the list. */
export function checkUniqueIds(
  findings: Findings,
  file: string,
  entries: readonly { id: string }[] = [],
  path: JsonPath = [],
): void {
  const ids = entries.map(({ id }) => id);
  ids.forEach((id, index) => {
    if (ids.indexOf(id) < index)
      findings.error(file, [...path, index, 'id'], `The id "${id}" is used twice. Rename one.`);
  });
}

/** A key whose value is the id of an entry in another file. */
export interface Reference<Key extends string> {
  key: Key;
  /** What it names, for the message: "VIP level". */
  noun: string;
  targets: readonly { id: string }[];
}

export function checkReferences<Key extends string>(
  findings: Findings,
  { key, noun, targets }: Reference<Key>,
  file: string,
  entries: readonly Partial<Record<Key, string>>[] = [],
  path: JsonPath = [],
): void {
  const known = targets.map(({ id }) => id);
  entries.forEach(({ [key]: id }, index) => {
    if (id !== undefined && !known.includes(id))
      findings.error(
        file,
        [...path, index, key],
        `${key}: there is no ${noun} ${quote(id)}.${suggest(id, known)}`,
      );
  });
}

/** Each amount in a file must fit the brand's currency, and be above zero unless its key is in `mayBeZero`. */
export function checkAmounts(
  { files, identity, currency }: TenantConfig,
  findings: Findings,
  file: TenantFileName,
  schema: SchemaNode,
  mayBeZero: readonly string[] = [],
): void {
  if (!identity.currency) return;
  for (const { path, schema: node, value } of valuesIn(schema, files[file])) {
    if (node['x-kind'] !== 'amount') continue;
    const [key, text] = [String(path.at(-1)), String(value)];
    const refuse = (why: string): void => findings.error(file, path, `${key}: "${text}" ${why}.`);
    const minor = toMinor(text, currency.decimals);
    if (minor === undefined)
      refuse(`has too many decimals. ${currency.code} has ${currency.decimals || 'none'}`);
    else if (minor > MAX_AMOUNT_MINOR) refuse('is more than a wallet can take');
    else if (minor === 0n && !mayBeZero.includes(key)) refuse('must be above zero');
  }
}
