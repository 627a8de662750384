import type { ReactNode } from 'react';
import { useMemberApi } from '../../runtime/use-api';
import { Card } from '../../ui/card';
import { RichText } from '../../ui/rich-text';

export function NoticesPage(): ReactNode {
  return useMemberApi('agentNotices', {}).map(({ title, startDateStr, content }, index) => (
    <Card key={index} title={title} lead={startDateStr}>
      <RichText html={content} />
    </Card>
  ));
}
