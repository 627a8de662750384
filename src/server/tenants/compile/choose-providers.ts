import type { Definitions } from '@/shared/definitions/assemble';
import { withSettings } from '@/shared/definitions/assemble-providers';
import type { Rule, TenantConfig } from '@/shared/definitions/config';
import {
  type ChosenProvider,
  type ChosenProviders,
  NO_PROVIDER,
  type ProviderKindName,
} from '@/shared/definitions/providers';

/** A stored revision that names a removed provider still opens. Calls to it fail, and no other takes its place. */
const MISSING: ChosenProvider = { sandbox: false, account: () => [] };

/** For each kind, the provider that operations.json names, or else the kind's default. */
export function chooseProviders(
  {
    identity,
    profile,
    operations,
    sandbox,
  }: Pick<TenantConfig, 'identity' | 'profile' | 'operations' | 'sandbox'>,
  { providerKinds }: Definitions,
): ChosenProviders {
  const providers: Record<string, ChosenProvider> = {};
  for (const [key, kind] of Object.entries(providerKinds)) {
    const settings = operations[key as ProviderKindName];
    const name =
      settings?.provider ??
      (typeof kind.default === 'function' ? kind.default({ identity, profile, providers }) : kind.default);
    if (name === undefined || name === NO_PROVIDER) continue;
    const definition = kind.providers.get(name);
    if (definition?.sandbox && kind.sandboxNeedsFlag && !sandbox) continue;
    providers[key] = definition
      ? (kind.withoutSettings.get(name) ?? withSettings(definition, settings ?? {}))
      : MISSING;
  }
  return providers;
}

export const checkProviders: Rule = ({ providers }, findings) => {
  for (const [key, { problem }] of Object.entries(providers))
    if (problem) findings.error('operations.json', [key], `${key}: ${problem}`);
};
