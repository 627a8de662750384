import type { Static } from '@sinclair/typebox';
import { contentEndpoints } from './content';
import type { Endpoint } from './endpoint';
import { gameEndpoints } from './games';
import { memberEndpoints } from './member';
import { officeEndpoints } from './office';
import { officeMemberEndpoints } from './office-members';
import { officeMoneyEndpoints } from './office-money';
import { passwordEndpoints } from './passwords';
import { registrationEndpoints } from './registration';
import { sandboxEndpoints } from './sandbox';
import { securityEndpoints } from './security';
import { sessionEndpoints } from './sessions';
import { systemEndpoints } from './system';
import { walletEndpoints } from './wallet';
import { withdrawalEndpoints } from './withdrawals';
import { betEndpoints } from './bets';
import { feedEndpoints } from './feeds';
import { sandboxGameEndpoints } from './sandbox-games';
import { contractEndpoints } from './contracts';
import { teamEndpoints } from './team';
import { messageEndpoints } from './messages';
import { officeRewardEndpoints } from './office-rewards';
import { pointEndpoints } from './points';
import { reportEndpoints } from './reports';
import { rewardEndpoints } from './rewards';
import { officeProtectionEndpoints } from './office-protection';
import { officeGameWalletEndpoints } from './office-game-wallets';
import { protectionEndpoints } from './protection';

/** Every call. Validation, the gate, the typed client and the OpenAPI document all come from this table. */
export const ENDPOINTS = {
  ...systemEndpoints,
  ...gameEndpoints,
  ...feedEndpoints,
  ...betEndpoints,
  ...reportEndpoints,
  ...sandboxGameEndpoints,
  ...contentEndpoints,
  ...registrationEndpoints,
  ...sessionEndpoints,
  ...passwordEndpoints,
  ...memberEndpoints,
  ...securityEndpoints,
  ...walletEndpoints,
  ...withdrawalEndpoints,
  ...teamEndpoints,
  ...contractEndpoints,
  ...rewardEndpoints,
  ...pointEndpoints,
  ...messageEndpoints,
  ...protectionEndpoints,
  ...officeEndpoints,
  ...officeMemberEndpoints,
  ...officeMoneyEndpoints,
  ...officeGameWalletEndpoints,
  ...officeRewardEndpoints,
  ...officeProtectionEndpoints,
  ...sandboxEndpoints,
} satisfies Record<string, Endpoint>;

export type EndpointName = keyof typeof ENDPOINTS;
export type Input<N extends EndpointName> = Static<(typeof ENDPOINTS)[N]['request']>;
export type Output<N extends EndpointName> = Static<(typeof ENDPOINTS)[N]['response']>;

/** Makes a call: over HTTP in a browser, in process while a page is rendered. Rejects with an `ApiError`. */
export type Api = <N extends EndpointName>(
  name: N,
  input: Input<N>,
  idempotencyKey?: string,
) => Promise<Output<N>>;
