import { listed } from '../english-phrases';
import type { FlagId } from '../tenant/flags';
import { type Audience, AUDIENCES, checkGate, type Gate, type GateReason, type Viewer } from '../tenant/gate';
import { MEMBER_FACTS } from '../tenant/member-facts';
import type { Activity } from '../tenant/schemas/jurisdiction';
import type { Closure } from '../tenant/system-status';
import { flagsOf, type SitePart } from './site-part';
import type { Situation } from './situation';

export interface Explanation extends Pick<SitePart, 'kind' | 'id' | 'name'> {
  shown: boolean;
  /** It would be shown, but the member meets a barrier in its place. */
  barred: boolean;
  /** Those that it depends on. */
  flags: FlagId[];
  parentFlags: string[];
  /** What hides it, or else the flags that let it through. */
  reasons: string[];
}

const CLOSED: Record<Closure, string> = {
  maintenance: 'the site is closed for maintenance',
  regionBlocked: "the site is closed to this visitor's region",
  ipBlocked: "the site is closed to this visitor's address",
};

export const AUDIENCE_NAMES: Record<Audience, [one: string, many: string]> = {
  guest: ['a guest', 'guests'],
  trial: ['a trial account', 'trial accounts'],
  member: ['a member', 'members'],
  agent: ['an agent', 'agents'],
};

const FORBIDDEN: Record<Activity, string> = {
  cockfight: 'no cockfight',
  memberTransfers: 'no transfers between members',
  agentCreatedAccounts: 'no accounts made by agents',
  signUpBonus: 'no sign-up bonus',
  unverifiedPlay: 'no play before age and identity are verified',
};

function withLocation(text: string, name: string, { sourceLocations }: Situation): string {
  return Object.hasOwn(sourceLocations, name) ? `${text} (${sourceLocations[name]})` : text;
}

export function explainFlag(id: string, situation: Situation): string {
  const { on = false, cause = { by: 'default' } } = situation.flagStates[id] ?? {};
  const stated = `${id} is ${on ? 'on' : 'off'}`;
  switch (cause.by) {
    case 'default':
      return `${stated} by default`;
    case 'file':
      return withLocation(stated, id, situation);
    case 'override':
      return `${stated} (${situation.overriddenBy})`;
    case 'jurisdiction':
      return withLocation(
        `${stated}, forced by jurisdiction ${situation.site.jurisdiction?.id}`,
        'jurisdiction',
        situation,
      );
    case 'ancestor':
      return `${stated} because its parent ${explainFlag(cause.ancestor, situation)}`;
  }
}

/** Undefined for a reason that another has already given. */
function explainReason(reason: GateReason, gate: Gate, situation: Situation): string | undefined {
  switch (reason.kind) {
    case 'flag': {
      if (gate.flags?.includes(reason.flag)) return explainFlag(reason.flag, situation);
      const choices = gate.anyFlag ?? [];
      const followsParent = (id: string): boolean => situation.flagStates[id]?.cause.by === 'ancestor';
      if (gate.flags?.some(followsParent) && choices.some(followsParent)) return undefined;
      const why = choices.map((id) => explainFlag(id, situation));
      return `it needs one of ${choices.length} flags: ${why.join('; ')}`;
    }
    case 'jurisdiction':
      return withLocation(
        `hidden by ${reason.profile}: ${FORBIDDEN[reason.activity]}`,
        'jurisdiction',
        situation,
      );
    case 'setting': {
      const { setting } = reason;
      const wanted = gate.settings?.[setting];
      const need = situation.settingNeeds[setting] ?? setting;
      return withLocation(
        `it needs ${wanted === true ? need : `${setting} to be ${wanted}`}`,
        setting,
        situation,
      );
    }
    case 'audience': {
      const needs = reason.needs.map((audience) => AUDIENCE_NAMES[audience][1]);
      return `it is for ${listed(needs)}, and this is ${AUDIENCE_NAMES[situation.viewer.audience][0]}`;
    }
    case 'fact':
      return `it is for a member who ${MEMBER_FACTS[reason.fact]}`;
    case 'barrier':
      return `the member ${MEMBER_FACTS[reason.fact]}`;
  }
}

/** Each gate, with the audience that all of them admit, so that it is said once. */
function narrowed(gates: readonly Gate[]): Gate[] {
  const audience = AUDIENCES.filter((each) => gates.every((gate) => gate.audience?.includes(each) ?? true));
  return gates.map((gate) => ({ ...gate, audience: gate.audience && audience }));
}

/** The verdict is `checkGate`'s, which is also what the site and the server ask. */
export function explain(part: SitePart, situation: Situation): Explanation {
  const { kind, id, name, gates } = part;
  const { site, viewer, status } = situation;
  const shut = narrowed(gates).flatMap((gate) =>
    checkGate(gate, site, viewer).reasons.map((reason) => ({ reason, gate })),
  );
  const fallback = shut.some(({ reason }) => reason.kind === 'flag') ? part.fallback?.(site) : undefined;
  const against = [
    status !== 'normal' && !part.alwaysAnswers && CLOSED[status],
    ...shut.map(
      ({ reason, gate }) => !(fallback && reason.kind === 'flag') && explainReason(reason, gate, situation),
    ),
    part.leftOut?.(site),
  ].filter((reason) => typeof reason === 'string');
  const flags = flagsOf(part);
  const named = {
    kind,
    id,
    name,
    flags,
    parentFlags: flags.flatMap((flag) => situation.flagStates[flag]?.parent ?? []),
  };
  const origin = part.writtenAt ? [`it is written at ${part.writtenAt}`] : [];
  if (against.length > 0) {
    const barred = against.length === shut.filter(({ reason }) => reason.kind === 'barrier').length;
    return { ...named, shown: false, barred, reasons: [...new Set(against), ...origin] };
  }
  const flagsOn = flags.filter((flag) => site.flags[flag]);
  const reasons = fallback ? [fallback] : flagsOn.map((flag) => explainFlag(flag, situation));
  return {
    ...named,
    shown: true,
    barred: false,
    reasons: [...(part.proviso ? [part.proviso] : []), ...reasons, ...origin],
  };
}

export function verdictOf({ kind, shown, barred }: Explanation): string {
  if (kind === 'call') return shown ? 'answers' : 'refused';
  if (barred) return 'barred';
  return shown ? 'shown' : 'hidden';
}

/** Such as "a member who is on a time-out and has no payout account". */
export function describeViewer({ audience, facts }: Viewer): string {
  const [who] = AUDIENCE_NAMES[audience];
  return facts.length > 0 ? `${who} who ${listed(facts.map((fact) => MEMBER_FACTS[fact]))}` : who;
}
