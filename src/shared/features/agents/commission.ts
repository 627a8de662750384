import { grossOn, type Tier } from './tiers';

/** One member in one period. Amounts are in sub-minor units, so that vendors' fractions count. */
export interface TeamMember {
  id: string;
  upline?: string;
  validBetSubMinor: bigint;
  netLossSubMinor: bigint;
  /** For a member who has a contract. `carrySubMinor` is never above zero, and `debtSubMinor` never below. */
  contract?: { tiers: readonly Tier[]; carrySubMinor: bigint; debtSubMinor: bigint };
  /** For a salary: what earlier periods' valid bets did not cover of their rollbacks. It is never above zero. */
  rolledBackSubMinor?: bigint;
}

export interface Rules {
  /** On the team's net loss, with carry and debt. Otherwise on its valid bets. */
  isDividend: boolean;
  activeMinValidBetSubMinor: bigint;
  /** The currency's minor unit. */
  unitSubMinor: bigint;
}

interface Team {
  validBetSubMinor: bigint;
  netLossSubMinor: bigint;
  activeMembers: number;
  /** The total paid to the agents in this team. */
  deductionsSubMinor: bigint;
}

/** The steps of the calculation of one agent's payout. */
export interface AgentPayout extends Team {
  id: string;
  carryInSubMinor: bigint;
  baseSubMinor: bigint;
  tier?: Tier;
  grossSubMinor: bigint;
  debtInSubMinor: bigint;
  payoutSubMinor: bigint;
  carryOutSubMinor: bigint;
  debtOutSubMinor: bigint;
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
    const team = { validBetSubMinor: 0n, netLossSubMinor: 0n, activeMembers: 0, deductionsSubMinor: 0n };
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

function calculatePayouts(
  { id, rolledBackSubMinor = 0n }: TeamMember,
  contract: NonNullable<TeamMember['contract']>,
  team: Team,
  rules: Rules,
): AgentPayout {
  const { isDividend, unitSubMinor } = rules;
  const [carryInSubMinor, debtInSubMinor] = isDividend
    ? [contract.carrySubMinor, contract.debtSubMinor]
    : [rolledBackSubMinor, 0n];
  const baseSubMinor = (isDividend ? team.netLossSubMinor : team.validBetSubMinor) + carryInSubMinor;
  const { tier, grossSubMinor } = grossOn(contract.tiers, baseSubMinor, team.activeMembers, unitSubMinor);
  const leftSubMinor = grossSubMinor - team.deductionsSubMinor - debtInSubMinor;
  return {
    ...team,
    ...{ id, carryInSubMinor, baseSubMinor, tier, grossSubMinor, debtInSubMinor },
    payoutSubMinor: leftSubMinor > 0n ? leftSubMinor : 0n,
    // Only rollbacks take valid bets below zero, and a salary has been paid on what they undid.
    carryOutSubMinor: baseSubMinor < 0n ? baseSubMinor : 0n,
    // Otherwise the brand would pay twice on the same loss.
    debtOutSubMinor: isDividend && leftSubMinor < 0n ? -leftSubMinor : 0n,
  };
}

/** Calculates one period's payouts of one kind, downlines before their uplines. It takes one pass at any depth. */
export function commission(members: readonly TeamMember[], rules: Rules): AgentPayout[] {
  const nodes = linked(members);
  const ready = nodes.filter(({ waiting }) => waiting === 0);
  const payouts: AgentPayout[] = [];
  for (const { member, team, above } of ready) {
    const { contract, validBetSubMinor, netLossSubMinor } = member;
    const working = contract && calculatePayouts(member, contract, team, rules);
    if (working) payouts.push(working);
    if (!above) continue;
    const isActive = validBetSubMinor > 0n && validBetSubMinor >= rules.activeMinValidBetSubMinor;
    above.team.validBetSubMinor += team.validBetSubMinor + validBetSubMinor;
    above.team.netLossSubMinor += team.netLossSubMinor + netLossSubMinor;
    above.team.activeMembers += team.activeMembers + Number(isActive);
    above.team.deductionsSubMinor += team.deductionsSubMinor + (working?.payoutSubMinor ?? 0n);
    if (--above.waiting === 0) ready.push(above);
  }
  const stuck = nodes.find(({ waiting }) => waiting > 0);
  if (stuck) throw cycleThrough(stuck);
  return payouts;
}
