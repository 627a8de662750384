import type { Connection } from './connection';
import type { Aggregator } from './contract';
import { listGames } from './game-list';
import { gameUrl } from './game-url';
import { pastTransactions } from './past-transactions';
import { checkTransfer, createWallet, tryTransfer, vendorBalance } from './transfer-wallet';

/** An aggregator that speaks Hub88's operator API, as the sandbox does too. */
export function operatorApi(connection: Connection): Aggregator {
  return {
    listGames: () => listGames(connection),
    gameUrl: (launch) => gameUrl(connection, launch),
    callbackKey: connection.theirKey,
    pastTransactions: (memberId, fromMs, untilMs) => pastTransactions(connection, memberId, fromMs, untilMs),
    createWallet: (wallet) => createWallet(connection, wallet),
    vendorBalance: (wallet) => vendorBalance(connection, wallet),
    tryTransfer: (transfer) => tryTransfer(connection, transfer),
    checkTransfer: (transfer) => checkTransfer(connection, transfer),
  };
}
