/** The player protection checks that an endpoint can declare in its `protection` field. */
export type ProtectionCheck =
  /** Refused while restricted or unverified, and past a deposit limit. */
  | 'deposit'
  /** Never refused. What comes while restricted, and the part that is over a limit, can only be withdrawn. */
  | 'arrival'
  /** For the member who receives it, as a deposit. */
  | 'transfer'
  /** Refused while restricted or unverified, past a limit, and until a reality check is acknowledged. */
  | 'stake'
  /** As a stake, without its amount. */
  | 'launch'
  /** Refused while restricted, and where identity comes before any play. */
  | 'demo'
  /** Refused while restricted. */
  | 'bonus'
  /** Never refused. */
  | 'withdrawal'
  /** Never refused: it is the member's already, or a correction. */
  | 'owed';
