import { Ajv } from 'ajv';
import { LRUCache } from 'lru-cache';
import type { BrandContext } from '@/server/platform/context';
import { requiredProvider, unlessFailing } from '../brand-providers';
import { ProviderError } from '../contracts';
import { type Feed, type FeedName, FEEDS } from './contract';

const FRESH_MS = 2000;

/** How long the last good answer stands in for a feed that fails. */
const KEPT_MS = 5 * 60_000;

/** After a failure. No visitor waits for the next try. */
const RETRY_MS = 15_000;

const ajv = new Ajv({ strict: false });

async function fetchFeed(context: BrandContext, name: FeedName): Promise<unknown> {
  const body = await requiredProvider(context, 'feed').read(name);
  if (ajv.validate(FEEDS[name], body)) return body;
  throw new ProviderError(
    'unavailable',
    `The ${name} feed is not as documented: ${ajv.errorsText(ajv.errors, { dataVar: 'feed' })}`,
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
  const ofTenant = readings.get(tenant) ?? {};
  readings.set(tenant, ofTenant);
  const reading: Reading = (ofTenant[name] ??= { askedAtMs: -Infinity });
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
