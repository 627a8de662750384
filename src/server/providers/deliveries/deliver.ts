import { and, desc, eq, inArray, isNull, or } from 'drizzle-orm';
import type { BrandContext } from '@/server/platform/context';
import { matchKey } from '@/shared/forms/typed-text';
import { requiredProvider } from '../brand-providers';
import { ProviderError } from '../contracts';
import { deliveries } from './tables';

export interface Message {
  channel: 'sms' | 'email';
  to: string;
  purpose: string;
  subject: string;
  text: string;
  memberId?: string;
  /** How long it is of use, as with a code. */
  lifeMs?: number;
}

type Delivery = typeof deliveries.$inferSelect;

export async function recordDelivery(
  { db, tenant, nowMs }: BrandContext,
  { channel, to, purpose, memberId }: Omit<Message, 'subject' | 'text'>,
  outcome: Delivery['outcome'],
): Promise<void> {
  await db.insert(deliveries).values({
    tenantId: tenant.id,
    memberId,
    channel,
    to: matchKey(to),
    purpose,
    outcome,
    createdAtMs: nowMs,
  });
}

function send(context: BrandContext, { channel, to, subject, text, lifeMs }: Message): Promise<void> {
  if (channel === 'email')
    return requiredProvider(context, 'email').send({
      to,
      fromName: context.tenant.identity.name,
      subject,
      text,
    });
  const sms = requiredProvider(context, 'sms');
  if (!('send' in sms)) throw new ProviderError('notEnabled', 'The SMS provider sends only its own codes');
  return sms.send({ to, text, lifeMs });
}

/** Sends a message and records how that went. It calls a provider, so never inside a transaction. */
export async function deliver(context: BrandContext, message: Message): Promise<void> {
  try {
    await send(context, message);
  } catch (error) {
    await recordDelivery(
      context,
      message,
      error instanceof ProviderError && error.kind === 'rejected' ? 'rejected' : 'failed',
    );
    throw error;
  }
  await recordDelivery(context, message, 'sent');
}

export function deliveriesTo(
  { db, tenant }: BrandContext,
  memberId: string,
  addresses: string[],
): Promise<Delivery[]> {
  const byAddress = and(isNull(deliveries.memberId), inArray(deliveries.to, addresses.map(matchKey)));
  return db
    .select()
    .from(deliveries)
    .where(and(eq(deliveries.tenantId, tenant.id), or(eq(deliveries.memberId, memberId), byAddress)))
    .orderBy(desc(deliveries.position))
    .limit(50);
}
