import { grossOn, type Tier } from './tiers';

/** One member in one period. Amounts are in fine units, so that vendors' fractions count. */
export interface TeamMember {
  id: string;
  upline?: string;
  validBetFine: bigint;
  netLossFine: bigint;
  /** For a member who has a contract. `carryFine` is never above zero, and `debtFine` never below. */
  contract?: { tiers: readonly Tier[]; carryFine: bigint; debtFine: bigint };
  /** For a salary: what earlier periods' valid bets did not cover of their rollbacks. It is never above zero. */
  rolledBackFine?: bigint;
}

export interface Rules {
  /** On the team's net loss, with carry and debt. Otherwise on its valid bets. */
  isDividend: boolean;
  activeMinValidBetFine: bigint;
  /** The currency's minor unit. */
  unitFine: bigint;
}

interface Team {
  validBetFine: bigint;
  netLossFine: bigint;
  activeMembers: number;
  /** All that is paid to the agents in it. */
  deductionsFine: bigint;
}

/** How one agent's payout comes about. */
export interface Working extends Team {
  id: string;
  carryInFine: bigint;
  baseFine: bigint;
  tier?: Tier;
  grossFine: bigint;
  debtInFine: bigint;
  payoutFine: bigint;
  carryOutFine: bigint;
  debtOutFine: bigint;
}

/** The members do not form a tree. `index` is the position of one who is at fault. */
export class BrokenTeam extends Error {
  constructor(
    readonly index: number,
    message: string,
  ) {
    super(message);
  }
}

interface Node {
  member: TeamMember;
  index: number;
  team: Team;
  above?: Node;
  /** Direct downlines whose figures are not in `team` yet. */
  waiting: number;
}

const MAX_NAMED_IN_CYCLE = 10;

function linked(members: readonly TeamMember[]): Node[] {
  const nodes = new Map<string, Node>();
  members.forEach((member, index) => {
    if (nodes.has(member.id)) throw new BrokenTeam(index, `Two members have the id "${member.id}".`);
    const team = { validBetFine: 0n, netLossFine: 0n, activeMembers: 0, deductionsFine: 0n };
    nodes.set(member.id, { member, index, team, waiting: 0 });
  });
  for (const node of nodes.values()) {
    const { id, upline } = node.member;
    if (upline === undefined) continue;
    node.above = nodes.get(upline);
    if (!node.above) throw new BrokenTeam(node.index, `"${id}" has an unknown upline, "${upline}".`);
    node.above.waiting++;
  }
  return [...nodes.values()];
}

function cycleThrough(start: Node): BrokenTeam {
  const ids = [start.member.id];
  for (let node = start.above; node && node !== start; node = node.above) ids.push(node.member.id);
  const named = ids.length > MAX_NAMED_IN_CYCLE ? [...ids.slice(0, MAX_NAMED_IN_CYCLE), '…'] : ids;
  return new BrokenTeam(start.index, `The uplines form a cycle: ${[...named, ids[0]].join(' → ')}.`);
}

function workOut(
  { id, rolledBackFine = 0n }: TeamMember,
  contract: NonNullable<TeamMember['contract']>,
  team: Team,
  rules: Rules,
): Working {
  const { isDividend, unitFine } = rules;
  const [carryInFine, debtInFine] = isDividend
    ? [contract.carryFine, contract.debtFine]
    : [rolledBackFine, 0n];
  const baseFine = (isDividend ? team.netLossFine : team.validBetFine) + carryInFine;
  const { tier, grossFine } = grossOn(contract.tiers, baseFine, team.activeMembers, unitFine);
  const leftFine = grossFine - team.deductionsFine - debtInFine;
  return {
    ...team,
    ...{ id, carryInFine, baseFine, tier, grossFine, debtInFine },
    payoutFine: leftFine > 0n ? leftFine : 0n,
    // Only rollbacks take valid bets below zero, and a salary has been paid on what they undid.
    carryOutFine: baseFine < 0n ? baseFine : 0n,
    // Without it the house would pay twice on one loss.
    debtOutFine: isDividend && leftFine < 0n ? -leftFine : 0n,
  };
}

/** One period's payouts of one kind, each agent after all who are below them. It takes one pass, at any depth. */
export function commission(members: readonly TeamMember[], rules: Rules): Working[] {
  const nodes = linked(members);
  const ready = nodes.filter(({ waiting }) => waiting === 0);
  const workings: Working[] = [];
  for (const { member, team, above } of ready) {
    const { contract, validBetFine, netLossFine } = member;
    const working = contract && workOut(member, contract, team, rules);
    if (working) workings.push(working);
    if (!above) continue;
    const isActive = validBetFine > 0n && validBetFine >= rules.activeMinValidBetFine;
    above.team.validBetFine += team.validBetFine + validBetFine;
    above.team.netLossFine += team.netLossFine + netLossFine;
    above.team.activeMembers += team.activeMembers + Number(isActive);
    above.team.deductionsFine += team.deductionsFine + (working?.payoutFine ?? 0n);
    if (--above.waiting === 0) ready.push(above);
  }
  const stuck = nodes.find(({ waiting }) => waiting > 0);
  if (stuck) throw cycleThrough(stuck);
  return workings;
}
