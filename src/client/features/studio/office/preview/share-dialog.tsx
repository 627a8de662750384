import { useQuery } from '@tanstack/react-query';
import { Link2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { FailureNote } from '@/client/runtime/forms/account-form';
import { useAction } from '@/client/runtime/forms/use-action';
import { useRuntime } from '@/client/runtime/runtime';
import { Callout } from '@/client/ui/callout';
import { Dialog } from '@/client/ui/dialog';
import { Stack } from '@/client/ui/layout';
import { color } from '@/client/ui/tokens';
import { ToolButton } from '../kit/buttons';
import { type } from '../kit/look';
import { Hint, PanelGroup } from '../kit/panel';
import { Segmented } from '../kit/segmented';
import { useDraft } from '../state/use-draft';
import { useView } from '../state/use-view';
import { type NewLink, NewLinkCard } from './new-link';

const LIFETIMES = [
  { value: '1', label: '1 day' },
  { value: '7', label: '7 days' },
  { value: '30', label: '30 days' },
];

const Line = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 8px 12px;
  font-size: ${type.label};

  > :first-child {
    flex: 1 1 170px;
    min-inline-size: 0;
  }
  li& {
    padding-block: 8px;
    border-block-start: 1px solid ${color.line};
  }
`;

interface Props {
  made?: NewLink;
  onMade: (link: NewLink | undefined) => void;
  onClose: () => void;
}

export function ShareDialog({ made, onMade, onClose }: Props): ReactNode {
  const { api } = useRuntime();
  const { id, flush } = useDraft((draft) => ({ id: draft.id, flush: draft.flush }));
  const { page, language } = useView();
  const [days, setDays] = useState('7');

  const links = useQuery({
    queryKey: ['member', undefined, 'previewLinks', { id }],
    // A draft that has never been saved is not on the server yet.
    queryFn: () => flush().then(() => api('previewLinks', { id })),
    staleTime: 0,
  });
  const share = useAction(async () => {
    await flush();
    onMade(await api('sharePreview', { id, days: Number(days), page, language }));
    await links.refetch();
  });
  const revoke = useAction(async (link: string) => {
    await api('revokePreview', { id, link });
    if (link === made?.link.id) onMade(undefined);
    await links.refetch();
  });

  return (
    <Dialog title="Share a preview" onClose={onClose}>
      <Stack $gap={20}>
        <p>
          Anyone with the link can look through the site with this draft, and sees your later edits too. They
          need no account, and cannot change anything.
        </p>
        {made && <NewLinkCard key={made.link.id} {...made} />}
        <PanelGroup title={made ? 'Another link, which works for' : 'The link works for'}>
          <Line>
            <Segmented label="How long the link works" value={days} options={LIFETIMES} onChange={setDays} />
            <ToolButton
              $tone={made ? 'outline' : 'primary'}
              aria-disabled={share.busy}
              onClick={() => share.busy || share.run()}
            >
              <Link2 size={16} />
              Create link
            </ToolButton>
          </Line>
        </PanelGroup>
        <FailureNote failure={share.failure ?? revoke.failure} />
        {links.error && !share.failure && <Callout tone="warning">{links.error.message}</Callout>}
        {Boolean(links.data?.length) && (
          <PanelGroup
            title="Links that work now"
            hint="They also end when the draft is published or discarded."
          >
            <ul>
              {links.data?.map(({ id: link, createdBy, created, expires }) => (
                <Line as="li" key={link}>
                  <div id={link}>
                    {link === made?.link.id
                      ? 'The link above'
                      : `Shared by ${createdBy} on ${created.dateStr}`}
                    <Hint>Until {expires.dateStr}</Hint>
                  </div>
                  <ToolButton $tone="danger" aria-describedby={link} onClick={() => revoke.run(link)}>
                    Turn off
                  </ToolButton>
                </Line>
              ))}
            </ul>
          </PanelGroup>
        )}
      </Stack>
    </Dialog>
  );
}
