import { siteInfo } from '@/server/features/system/public';
import { systemClock } from '@/server/platform/clock';
import { flagSourcesOf, type Tenant } from '@/server/tenants/tenant';
import { listed } from '@/shared/english-phrases';
import { blockLabel, languageLabel } from '@/shared/site/labels';
import type { SupportState } from '@/shared/support/code-format';
import type { OwnPart } from '@/shared/support/site-part';
import { settingNeedsOf, type Situation, viewerAt } from '@/shared/support/situation';
import { overridesFor } from '@/shared/tenant/flag-overrides';
import { flagValues, resolveFlags } from '@/shared/tenant/resolve-flags';
import { ownPartsOf } from './own-parts';

/** A tenant as the person who sent a support code saw it. */
export interface Scene {
  tenant: Tenant;
  state: SupportState;
  /** How it may differ from what they saw. */
  caveats: string[];
}

/** A guest's first visit to the landing page. */
export function firstVisitTo(tenant: Tenant): SupportState {
  return {
    tenant: tenant.id,
    revision: tenant.revision,
    flags: tenant.flags,
    language: tenant.defaultLanguage,
    mode: tenant.theme.mode === 'dark' ? 'dark' : 'light',
    persona: 'guest',
    facts: [],
    status: tenant.identity.maintenance?.enabled ? 'maintenance' : 'normal',
    sandbox: tenant.settings.sandbox,
    route: '/',
  };
}

/** Applies a support code's flags and language to a revision of the tenant, which need not be the code's own. */
export function sceneOf(brand: Tenant, state: SupportState): Scene {
  const sources = flagSourcesOf(brand);
  const overrides = overridesFor(sources, state.flags);
  const flagStates = resolveFlags(sources, overrides);
  const flags = flagValues(flagStates);
  const setting = (id: string): string => `${id} ${flags[id] ? 'on' : 'off'}`;
  const listing = (ids: string[], what: string): string[] =>
    ids.length > 0 ? [`${what}: ${ids.map(setting).join(', ')}.`] : [];
  const hasLanguage = brand.languages.includes(state.language);
  const caveats = [
    ...listing(Object.keys(overrides), 'These flags differ, and are set as in the code'),
    ...listing(
      Object.keys(state.flags).filter((id) => flags[id] !== state.flags[id]),
      `Jurisdiction ${brand.jurisdiction?.id} keeps these from being as in the code`,
    ),
    ...listing(
      Object.keys(sources.declared).filter((id) => !(id in state.flags)),
      "These flags are newer than the code, and have the brand's values",
    ),
    ...(hasLanguage
      ? []
      : [`The brand does not offer ${state.language}, so ${brand.defaultLanguage} is shown.`]),
  ];
  return {
    tenant: { ...brand, flagStates, flags },
    state: { ...state, flags, language: hasLanguage ? state.language : brand.defaultLanguage },
    caveats,
  };
}

export function situationOf({ tenant, state }: Scene, nowMs = systemClock.nowMs()): Situation {
  return {
    site: siteInfo(tenant, state.language, nowMs),
    flagStates: tenant.flagStates,
    sourceLocations: tenant.sourceLocations,
    ownParts: ownPartsOf({ tenant, language: state.language, nowMs }),
    settingNeeds: settingNeedsOf(tenant.definitions.settings),
    overriddenBy: 'from the support code',
    viewer: viewerAt(tenant, state.persona, state.facts),
    status: state.status,
  };
}

/** A block's first need is its type. */
function namedAsInStudio(block: OwnPart, { definitions }: Tenant): OwnPart {
  const type = block.needs[0]?.slice('block '.length) ?? '';
  return { ...block, name: `${blockLabel(type, definitions.page)} block ${block.id}` };
}

/**
 * A brand as `gainsAndLosses` compares it: the default landing blocks count as its own, so that writing them down
 * changes nothing, and an own part is there if any language has it.
 */
export function situationToCompare(brand: Tenant, nowMs: number): Situation {
  const { landing, lottoLanding } = brand.layout;
  const layout = { ...brand.files['layout.json'], landing, lottoLanding };
  const tenant = { ...brand, files: { ...brand.files, 'layout.json': layout } };
  const situation = situationOf({ tenant, state: firstVisitTo(tenant), caveats: [] }, nowMs);
  const byLanguage = tenant.languages.map((language) => ownPartsOf({ tenant, language, nowMs }));
  const ownParts = situation.ownParts.map((written, index) => {
    const part = written.kind === 'block' ? namedAsInStudio(written, tenant) : written;
    const having = tenant.languages.filter((_tag, at) => !byLanguage[at]?.[index]?.notNow);
    if (having.length === 0 || having.length === byLanguage.length) return part;
    return { ...part, notNow: undefined, onlyIn: listed(having.map(languageLabel)) };
  });
  return { ...situation, ownParts };
}
