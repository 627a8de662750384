import { GAME_TYPES } from '../../../shared/games/categories';
import type { Places } from '../../../shared/support/situation';
import { listFlags } from '../../../shared/tenant/resolve-flags';
import { isPlainObject } from '../../../shared/tenant/schemas/schema-node';
import type { TenantFileName } from '../../../shared/tenant/schemas/files';
import type { JsonPath } from './findings';
import type { TenantSource } from './tenant-source';

export type LineOf = (file: string, path: JsonPath) => number;

type Setting = [name: string, file: TenantFileName, ...path: string[]];

const SETTINGS: Setting[] = [
  ['jurisdiction', 'tenant.json', 'jurisdiction'],
  ['currency', 'tenant.json', 'currency'],
  ['hasSandboxCashier', 'operations.json', 'cashier'],
  ['takesDeposits', 'operations.json', 'cashier'],
  ['hasSandboxGames', 'operations.json', 'aggregator'],
  ['hasLotteryFeed', 'operations.json', 'feed'],
  ['hasLiveFeed', 'operations.json', 'feed'],
  ['hasHostChat', 'operations.json', 'feed'],
  ['hasRebate', 'content/promotions.json'],
  ['hasReferral', 'content/promotions.json'],
  ['hasMissions', 'content/missions.json'],
  ['hasVip', 'content/vip.json'],
  ['hasPoints', 'content/points.json'],
  ['hasPopups', 'content/popups.json'],
  ['live', 'tenant.json', 'live'],
  ['hasAnalytics', 'tenant.json', 'analytics'],
  ['hasApp', 'tenant.json', 'resources'],
  ['hasLanguageChoice', 'tenant.json', 'languages'],
  ['walletType', 'operations.json', 'wallet', 'type'],
  ['hasGoogle', 'operations.json', 'google'],
  ['hasFacebook', 'operations.json', 'facebook'],
  ...GAME_TYPES.map((type): Setting => [`offers${type}`, 'operations.json', 'catalogue', 'categories']),
];

/** A stored revision has no lines, and nor has a setting that is left out. Those name only the file. */
export function placesOf({ files }: TenantSource, lineOf?: LineOf): Places {
  const place = (file: string, path: JsonPath): string => (lineOf ? `${file}:${lineOf(file, path)}` : file);
  const settings = SETTINGS.map(([name, file, ...path]) => {
    const value = path.reduce<unknown>(
      (node, key) => (isPlainObject(node) ? node[key] : undefined),
      files[file],
    );
    return [name, value === undefined ? file : place(file, path)] as const;
  });
  const flags = listFlags(files['whitelabel.json'] ?? []).map(
    ({ id, path }) => [id, place('whitelabel.json', [...path, 'enabled'])] as const,
  );
  return Object.fromEntries([...settings, ...flags.toReversed()]);
}
