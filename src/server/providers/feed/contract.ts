import { type Static, Type } from '@sinclair/typebox';
import { PRIZE_MODES } from '@/shared/game-types';
import { oneOf } from '@/shared/schema-parts';

const text = Type.String({ minLength: 1, maxLength: 255 });
const time = Type.String({ pattern: '^\\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\\d|3[01])T([01]\\d|2[0-3])(:[0-5]\\d){2}(\\.\\d+)?(Z|[+-][01]\\d:[0-5]\\d)$' }); // prettier-ignore
const amount = Type.Optional(Type.String({ pattern: '^\\d{1,15}(\\.\\d{1,5})?$' }));

export const FEEDS = {
  lottery: Type.Object({
    lotteries: Type.Array(
      Type.Object({
        gameCode: text,
        gameGroupCode: text,
        groupName: Type.Optional(text),
        prizeMode: oneOf(PRIZE_MODES),
        popular: Type.Optional(Type.Boolean()),
        nextDraw: Type.Optional(Type.Object({ numero: text, drawAt: time })),
        results: Type.Array(
          Type.Object({
            numero: text,
            drawAt: time,
            numbers: Type.Array(Type.String({ maxLength: 8 }), { maxItems: 40 }),
          }),
        ),
      }),
    ),
  }),
  live: Type.Object({
    tables: Type.Array(
      Type.Object({
        gameCode: text,
        open: Type.Boolean(),
        minBet: amount,
        maxBet: amount,
        host: Type.Optional(
          Type.Object({ name: text, imageUrl: Type.Optional(Type.String({ pattern: '^(https://|/art/)' })) }),
        ),
      }),
    ),
  }),
};

export type FeedName = keyof typeof FEEDS;

export type Feed<N extends FeedName> = Static<(typeof FEEDS)[N]>;

export interface ChatRequest {
  gameCode: string;
  /** The id that the vendor knows from games. */
  user: string;
  nickname: string;
  lang: string;
}

/** A provider says which of these it has, in its `offers`. */
export type FeedPart = FeedName | 'chat';

export interface FeedSource {
  /** The caller checks the answer against `FEEDS`. */
  read(name: FeedName): Promise<unknown>;
  /** The address of a page where a member can talk to a table's host. */
  launchChat(request: ChatRequest): Promise<string>;
}
