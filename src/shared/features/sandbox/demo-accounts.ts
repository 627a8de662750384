/** Every play-money brand has these under `--sandbox`, and none has them without it. */
export const DEMO_ACCOUNTS = [
  { username: 'demoagent', role: 'agent' },
  { username: 'demomember', role: 'member' },
] as const;

export const DEMO_PASSWORD = 'PlayMoney-2468';
