import type { ReactNode } from 'react';
import { useMemberApi } from '@/client/runtime/use-api';
import { Card } from '@/client/ui/card';
import { RichText } from '@/client/ui/rich-text';

export function NoticesPage(): ReactNode {
  return useMemberApi('agentNotices', {}).map(({ title, startDateStr, content }, index) => (
    <Card key={index} title={title} lead={startDateStr}>
      <RichText html={content} />
    </Card>
  ));
}
