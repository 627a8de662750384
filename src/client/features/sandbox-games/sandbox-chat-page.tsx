import { SendHorizontal } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { IconButton } from '@/client/ui/button';
import { Form } from '@/client/ui/form';
import { Muted, VisuallyHidden } from '@/client/ui/layout';
import { TextField } from '@/client/ui/text-field';
import { color, radius, screenHeight, text } from '@/client/ui/tokens';

const Room = styled.div`
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  gap: 12px;
  block-size: ${screenHeight(100)};
  padding: 14px;
  font-size: ${text.small};
`;

const Lines = styled.div`
  /* Reversed, so that it keeps to its newest line. */
  display: flex;
  flex-direction: column-reverse;
  overflow-y: auto;
  p {
    inline-size: max-content;
    max-inline-size: 85%;
    margin-block-start: 8px;
    padding: 8px 12px;
    border-radius: min(${radius.card}, 14px);
    background: ${color.raised};
    overflow-wrap: anywhere;
    &:nth-child(even) {
      margin-inline-start: auto;
      background: ${color.brand};
      color: ${color.onBrand};
    }
  }
`;

/** The sandbox vendor's chat room. */
export function SandboxChatPage(): ReactNode {
  const t = useAccountWording();
  const [said, setSaid] = useState<string[]>([]);
  const [typed, setTyped] = useState('');
  const send = (): void => {
    if (typed.trim()) setSaid([...said, typed, t('chat.reply')]);
    setTyped('');
  };
  return (
    <Room>
      <VisuallyHidden as="h1">{t('live.chat')}</VisuallyHidden>
      <Muted>{t('chat.note')}</Muted>
      <Lines role="log" tabIndex={0} aria-label={t('live.chat')}>
        <div>
          {[t('chat.hello'), ...said].map((line, index) => (
            <p key={index}>{line}</p>
          ))}
        </div>
      </Lines>
      <Form onSubmit={send}>
        <TextField
          label={t('field.content')}
          maxLength={140}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          after={
            <IconButton aria-label={t('form.send')}>
              <SendHorizontal size={18} className="mirrored" />
            </IconButton>
          }
        />
      </Form>
    </Room>
  );
}
