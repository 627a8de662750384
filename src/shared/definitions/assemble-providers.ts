import { type TProperties, Type } from '@sinclair/typebox';
import { recordOf } from '../records';
import { variant, variants } from '../tenant/schemas/parts';
import {
  type ChosenProvider,
  NO_PROVIDER,
  type ProviderDefinition,
  type ProviderKind,
  type ProviderKinds,
} from './providers';

export interface AssembledKind extends ProviderKind {
  providers: ReadonlyMap<string, ProviderDefinition>;
  /** The providers that need no settings, ready for use. Every tenant shares them. */
  withoutSettings: ReadonlyMap<string, ChosenProvider>;
}

/** `given` has passed the provider's schema. */
export function withSettings(definition: ProviderDefinition, given: object): ChosenProvider {
  const settings = given as never;
  return {
    sandbox: definition.sandbox,
    origins: definition.origins?.(settings),
    offers: definition.offers?.(settings),
    account: () => definition.account?.(settings) ?? [definition.name, JSON.stringify(given)],
    problem: definition.check?.(settings),
    create: (context) => definition.create(settings, context),
  };
}

function assembleKind(key: string, kind: ProviderKind, ofKind: ProviderDefinition[]): AssembledKind {
  const providers = new Map<string, ProviderDefinition>();
  const withoutSettings = new Map<string, ChosenProvider>();
  for (const definition of ofKind) {
    const { name, settings = {} } = definition;
    if (providers.has(name) || name === NO_PROVIDER)
      throw new Error(`The name "${name}" is taken among the "${key}" providers`);
    providers.set(name, definition);
    if (Object.keys(settings).length === 0) withoutSettings.set(name, withSettings(definition, {}));
  }
  const forRehearsal = withoutSettings.get(kind.rehearsal);
  if (!forRehearsal || forRehearsal.origins)
    throw new Error(
      `A rehearsal needs the "${key}" provider "${kind.rehearsal}", with no settings or origins`,
    );
  return { ...kind, providers, withoutSettings };
}

/** Throws if a provider's kind is not declared, its name is taken, or a kind lacks its provider for rehearsals. */
export function assembleProviders(
  kinds: ProviderKinds,
  providers: readonly ProviderDefinition[],
): Record<string, AssembledKind> {
  const stray = providers.find(({ kind }) => !Object.hasOwn(kinds, kind));
  if (stray) throw new Error(`No feature declares "${stray.kind}", the kind of the provider "${stray.name}"`);
  return recordOf(Object.keys(kinds), (key) =>
    assembleKind(
      key,
      kinds[key] as ProviderKind,
      providers.filter(({ kind }) => kind === key),
    ),
  );
}

/** The schema of each kind's key in operations.json. */
export function providerSchemas(kinds: Record<string, AssembledKind>): TProperties {
  return recordOf(Object.keys(kinds), (key) => {
    const { description, providers, none } = kinds[key] as AssembledKind;
    const choices: Pick<ProviderDefinition, 'name' | 'description' | 'settings'>[] = [...providers.values()];
    if (none) choices.push({ name: NO_PROVIDER, description: none });
    const shapes = choices.map((choice) =>
      variant('provider', choice.name, choice.description, choice.settings ?? {}, { 'x-public': true }),
    );
    return Type.Optional(variants('provider', shapes, description));
  });
}
