import type { Declared } from '../definitions/declared';
import type { FlagId } from './flags';
import type { MemberFact } from './member-facts';
import type { Activity } from './schemas/jurisdiction';

export const AUDIENCES = ['guest', 'trial', 'member', 'agent'] as const;

export type Audience = (typeof AUDIENCES)[number];

/** The value of each setting that a feature declares. */
export type GateSettings = {
  [Name in keyof Declared<'settings'>]: Declared<'settings'>[Name] extends {
    test: (tenant: never) => infer Value;
  }
    ? Value
    : never;
};

/** Who may see a menu entry, open a route or call an endpoint. Every part that is given must hold. */
export interface Gate {
  audience?: readonly Audience[];
  flags?: readonly FlagId[];
  /** At least one of these must be on. */
  anyFlag?: readonly FlagId[];
  settings?: Partial<GateSettings>;
  /** Activities that the brand's jurisdiction must not forbid. */
  permits?: readonly Activity[];
  /** The same, for guests and trial accounts only. */
  permitsVisitors?: readonly Activity[];
  facts?: readonly MemberFact[];
  /**
   * Barriers: facts that keep a member from something that stays in the menu, so that they can be told why. They
   * change by the moment, so the server checks them where it moves the money, and no route or endpoint lists them.
   */
  unless?: readonly MemberFact[];
}

export interface Viewer {
  audience: Audience;
  facts: readonly MemberFact[];
}

export const GUEST: Viewer = { audience: 'guest', facts: [] };

export const GUESTS = { audience: ['guest'] } as const satisfies Gate;

export const SIGNED_IN = { audience: ['trial', 'member', 'agent'] } as const satisfies Gate;

/** Anyone with a full account. */
export const MEMBERS = { audience: ['member', 'agent'] } as const satisfies Gate;

/** What fails this gate does not exist, and answers 404. */
export const SANDBOX = { settings: { sandbox: true } } as const satisfies Gate;

export interface GatedBrand {
  flags: Readonly<Record<string, boolean>>;
  settings: GateSettings;
  jurisdiction?: { id: string; forbids: readonly Activity[] };
}

export type GateReason =
  | { kind: 'flag'; flag: FlagId }
  | { kind: 'jurisdiction'; profile: string; activity: Activity }
  | { kind: 'setting'; setting: keyof GateSettings }
  | { kind: 'audience'; needs: readonly Audience[] }
  | { kind: 'fact'; fact: MemberFact }
  | { kind: 'barrier'; fact: MemberFact };

export interface Verdict {
  open: boolean;
  /** Everything that keeps the gate shut, the brand's reasons before the viewer's. */
  reasons: GateReason[];
}

export function flagsLacking({ flags = [], anyFlag = [] }: Gate, values: GatedBrand['flags']): FlagId[] {
  return (anyFlag.some((id) => values[id]) ? flags : [...flags, ...anyFlag]).filter((id) => !values[id]);
}

export function checkGate(gate: Gate = {}, brand: GatedBrand, viewer: Viewer): Verdict {
  const { permits = [], permitsVisitors = [], settings = {}, audience, facts = [], unless = [] } = gate;
  const reasons = flagsLacking(gate, brand.flags).map((flag): GateReason => ({ kind: 'flag', flag }));
  const isVisitor = viewer.audience === 'guest' || viewer.audience === 'trial';
  for (const activity of isVisitor ? [...permits, ...permitsVisitors] : permits) {
    if (brand.jurisdiction?.forbids.includes(activity)) {
      reasons.push({ kind: 'jurisdiction', profile: brand.jurisdiction.id, activity });
    }
  }
  for (const setting of Object.keys(settings) as (keyof GateSettings)[]) {
    if (brand.settings[setting] !== settings[setting]) reasons.push({ kind: 'setting', setting });
  }
  if (audience && !audience.includes(viewer.audience)) reasons.push({ kind: 'audience', needs: audience });
  for (const fact of facts) {
    if (!viewer.facts.includes(fact)) reasons.push({ kind: 'fact', fact });
  }
  for (const fact of unless) {
    if (viewer.facts.includes(fact)) reasons.push({ kind: 'barrier', fact });
  }
  return { open: reasons.length === 0, reasons };
}

/** True when the brand offers the thing and the viewer's kind of account is what stands in the way. */
export function needsOtherAudience({ reasons }: Verdict): boolean {
  return reasons[0]?.kind === 'audience';
}

/** True when the brand has the thing at all, whoever it is for. */
export function isOffered(gate: Gate | undefined, brand: GatedBrand): boolean {
  return (
    !gate ||
    checkGate({ ...gate, audience: undefined, facts: undefined }, brand, { audience: 'member', facts: [] })
      .open
  );
}

export const AGENTS: Gate = { audience: ['agent'] };

/** Without it, a brand has no `trial` audience. */
export const TRIAL_GATE: Gate = { flags: ['FREEPLAY3'] };
