import { and, desc, eq, inArray, isNull, or } from 'drizzle-orm';
import type { BrandContext } from '@/server/platform/context';
import { matchKey } from '@/shared/forms/typed-text';
import { emailSenderFor, smsSenderFor } from '../brand-providers';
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

/** Sends a message and records how that went. It calls a provider, so never inside a transaction. */
export async function deliver(context: BrandContext, message: Message): Promise<void> {
  const { channel, to, subject, text, lifeMs } = message;
  try {
    const sms = smsSenderFor(context);
    if (channel === 'email')
      await emailSenderFor(context).send({ to, fromName: context.tenant.identity.name, subject, text });
    else if (sms) await sms.send({ to, text, lifeMs });
    else throw new ProviderError('notEnabled', 'Firebase sends only its own codes');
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
