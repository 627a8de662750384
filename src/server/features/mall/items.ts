import { readStockTaken } from '@/server/features/promotions/public';
import { pictureOf } from '@/server/platform/content/pictures';
import { textOf } from '@/server/platform/content/reader';
import type { CallContext } from '@/server/platform/context';
import { moneyText } from '@/server/platform/http/amounts';
import { wordingFor } from '@/server/platform/wording';
import type { MallItem } from '@/shared/features/mall/endpoints';
import type { MallEntry } from '@/shared/features/mall/schemas';
import { VIP_GATE } from '@/shared/features/promotions/gates';
import { isOffered } from '@/shared/tenant/gate';
import { requirementsOf } from './requirements';

const CREDIT_MOTIFS = ['coins', 'chips', 'gem'] as const;

export function stockKey(itemId: string): string {
  return `item ${itemId}`;
}

/** An item for a VIP level is left out where there are no levels. */
export function offeredItems({ tenant }: CallContext): MallEntry[] {
  return (tenant.points?.items ?? []).filter(({ vipLevel }) => !vipLevel || isOffered(VIP_GATE, tenant));
}

/** An item that pays money needs no title of its own. */
export function itemTitle(context: CallContext, { title, amount = '0' }: MallEntry): string {
  const t = wordingFor(context.tenant, context.language);
  return textOf(title, context) ?? t('mall.credit', { 0: moneyText(context, amount) });
}

export async function describeItems(context: CallContext): Promise<MallItem[]> {
  const items = offeredItems(context);
  const limited = items.filter(({ stock }) => stock !== undefined);
  const takenByKey = await readStockTaken(
    context,
    limited.map(({ id }) => stockKey(id)),
  );
  return items.map((item, index) => {
    const taken = takenByKey.get(stockKey(item.id)) ?? 0;
    const creditMotif = item.amount ? CREDIT_MOTIFS[index % CREDIT_MOTIFS.length] : undefined;
    return {
      id: item.id,
      title: itemTitle(context, item),
      summary: textOf(item.summary, context),
      points: item.points,
      amount: item.amount,
      left: item.stock === undefined ? undefined : Math.max(0, item.stock - taken),
      requirements: requirementsOf(context, item).map(({ text }) => text),
      ...pictureOf(item, index, context, { motif: creditMotif ?? 'gift' }),
    };
  });
}
