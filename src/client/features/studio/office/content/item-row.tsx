import type { LucideIcon } from 'lucide-react';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { color } from '@/client/ui/tokens';
import type { Slot } from '@/shared/site/slot';
import { summaryOf } from '../form/summary';
import { useReading } from '../form/use-reading';
import { ListRow } from '../kit/list-row';
import { ItemPicture } from './item-picture';
import { statusOf } from './item-status';

const Status = styled.span`
  font-weight: 600;

  &[data-state='scheduled'] {
    color: ${color.info};
  }

  &[data-state='running'] {
    color: ${color.success};
  }
`;

interface Props extends Omit<ComponentProps<typeof ListRow>, 'title' | 'slot'> {
  title: string;
  slot: Slot;
  item: unknown;
  icon: LucideIcon;
}

export function ItemRow({ slot, item, icon, title, ...row }: Props): ReactNode {
  const reading = useReading();
  const [nowMs] = useState(Date.now);
  const status = statusOf(item, reading.timeZone, nowMs);
  return (
    <ListRow
      title={<bdi>{title}</bdi>}
      picture={slot.schema.properties?.image && <ItemPicture item={item} icon={icon} />}
      detail={
        status ? (
          <Status data-state={status.state}>{status.text}</Status>
        ) : (
          summaryOf(slot, item, reading, title)
        )
      }
      {...row}
    />
  );
}
