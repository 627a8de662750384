import { type Static, Type } from '@sinclair/typebox';
import { Ajv } from 'ajv';
import { LRUCache } from 'lru-cache';
import type { BrandContext } from '@/server/platform/context';
import { randomToken } from '@/server/platform/tokens';
import { PRIZE_MODES } from '@/shared/features/lottery/groups';
import { oneOf } from '@/shared/schema-parts';
import { SANDBOX_VENDOR_PATH } from '../aggregator/protocol';
import { unlessFailing } from '../brand-providers';
import { callServiceOf } from '../call-service';
import { ProviderError } from '../contracts';
import { providerSecret } from '../provider-secret';

const text = Type.String({ minLength: 1, maxLength: 255 });
const time = Type.String({ pattern: '^\\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\\d|3[01])T([01]\\d|2[0-3])(:[0-5]\\d){2}(\\.\\d+)?(Z|[+-][01]\\d:[0-5]\\d)$' }); // prettier-ignore
const amount = Type.Optional(Type.String({ pattern: '^\\d{1,15}(\\.\\d{1,5})?$' }));

const FEEDS = {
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

export const SANDBOX_FEED_PATH = `${SANDBOX_VENDOR_PATH}/feed`;

const FRESH_MS = 2000;

/** How long the last good answer stands in for a feed that fails. */
const KEPT_MS = 5 * 60_000;

/** After a failure. No visitor waits for the next try. */
const RETRY_MS = 15_000;

const ajv = new Ajv({ strict: false });

export function sandboxFeedToken({ db, keys }: BrandContext): Promise<string> {
  return keys.serverKey(db, 'sandbox feed', randomToken);
}

export async function feedAddress(
  context: BrandContext,
  name: FeedName | 'chat',
): Promise<{ url: string; headers: Record<string, string> }> {
  const { feed } = context.tenant.operations;
  const [url = '', token] =
    feed?.provider === 'http'
      ? [feed[`${name}Url`], feed.token && (await providerSecret(feed.token))]
      : [`${SANDBOX_FEED_PATH}/${name}`, await sandboxFeedToken(context)];
  return { url, headers: token ? { authorization: `Bearer ${token}` } : {} };
}

async function fetchFeed(context: BrandContext, name: FeedName): Promise<unknown> {
  const { url, headers } = await feedAddress(context, name);
  const service = `The ${name} feed`;
  const { ok, status, body } = await callServiceOf(context, service, url, { method: 'GET', headers });
  if (!ok) throw new ProviderError('unavailable', `${service} answered ${status}`);
  if (ajv.validate(FEEDS[name], body)) return body;
  throw new ProviderError(
    'unavailable',
    `${service} is not as documented: ${ajv.errorsText(ajv.errors, { dataVar: 'feed' })}`,
  );
}

interface Reading {
  askedAtMs: number;
  asking?: Promise<void>;
  failing?: boolean;
  last?: { atMs: number; feed: unknown };
}

/** By the brand's revision, so an edit starts afresh. */
const readings = new LRUCache<object, Partial<Record<FeedName, Reading>>>({ max: 200 });

/** A brand's visitors share one request every two seconds. Undefined when there is nothing recent to show. */
export async function readFeed<N extends FeedName>(
  context: BrandContext,
  name: N,
): Promise<Feed<N> | undefined> {
  const { tenant, nowMs } = context;
  const ofBrand = readings.get(tenant) ?? {};
  readings.set(tenant, ofBrand);
  const reading: Reading = (ofBrand[name] ??= { askedAtMs: -Infinity });
  if (!reading.asking && nowMs - reading.askedAtMs >= (reading.failing ? RETRY_MS : FRESH_MS)) {
    reading.askedAtMs = nowMs;
    reading.asking = unlessFailing(context, fetchFeed(context, name))
      .catch(() => context.warn(`The ${name} feed could not be read`))
      .then((feed) => {
        Object.assign(
          reading,
          { asking: undefined, failing: !feed },
          feed && { last: { atMs: nowMs, feed } },
        );
      });
  }
  if (!reading.failing) await reading.asking;
  return reading.last && nowMs - reading.last.atMs < KEPT_MS ? (reading.last.feed as Feed<N>) : undefined;
}
