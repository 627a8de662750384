import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { type ReactNode, useRef } from 'react';
import { keyframes, styled } from 'styled-components';
import { IconButton } from './button';
import { part } from './part';
import { followPlainLink } from './sheet-history';
import { color, faded, from, layer, radius, screenHeight, shadow, space, text } from './tokens';
import { useBackButton } from './use-back-button';
import { useOpeners } from './use-openers';
import { useWording } from './use-wording';

const fadeIn = keyframes`from { background: transparent; }`;
const rise = keyframes`from { transform: translateY(24px); }`;

const Overlay = styled(Radix.Overlay)`
  position: fixed;
  inset: ${space.toast} 0 0;
  z-index: ${layer.modal};
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  place-items: end center;
  background: ${faded(color.deep, 80)};
  animation: ${fadeIn} 0.2s;
  ${from.tablet} {
    place-items: center;
    padding: 24px;
  }
`;

const Sheet = styled(Radix.Content).attrs(part('dialog'))`
  display: grid;
  grid-template: 'art' auto 'head' auto 'body' minmax(0, 1fr) / minmax(0, 1fr);
  inline-size: 100%;
  max-block-size: min(${screenHeight(92)}, 100%);
  overflow: hidden;
  border: 1px solid ${color.line};
  border-radius: ${radius.card} ${radius.card} 0 0;
  outline: none;
  background: ${color.surface};
  box-shadow: ${shadow.floating};
  animation: ${rise} 0.25s ease-out;
  ${from.tablet} {
    max-inline-size: 520px;
    border-radius: ${radius.card};
  }
  ${from.desktop} {
    &[data-wide] {
      max-inline-size: 860px;
    }
    &[data-art='true'] {
      grid-template: 'art head' auto 'art body' minmax(0, 1fr) / 360px minmax(0, 1fr);
      max-inline-size: 860px;
    }
  }
`;

const Art = styled.figure`
  display: grid;
  grid-area: art;
  /* A keyboard needs the room more. */
  @media (max-height: 600px) and (max-width: 1023px) {
    display: none;
  }
`;

const Head = styled.div`
  grid-area: head;
  display: flex;
  align-items: center;
  gap: 12px;
  min-block-size: 60px;
  padding: 12px 0 4px;
  padding-inline: 20px 10px;
  h2 {
    flex: 1;
    min-inline-size: 0;
    font-size: ${text.heading};
  }
`;

const Body = styled.div`
  grid-area: body;
  padding: 8px 20px max(22px, env(safe-area-inset-bottom));
  overflow-y: auto;
  overscroll-behavior: contain;
`;

interface Props {
  title: string;
  /** Without it, only what is inside can close the dialog. */
  onClose?: () => void;
  /** A strip above the title, or on a desktop a panel beside it. */
  art?: ReactNode;
  wide?: boolean;
  children: ReactNode;
}

/** A sheet on a phone and a dialog on anything larger. It is open for as long as it is rendered. */
export function Dialog({ title, onClose, art, wide, children }: Props): ReactNode {
  const t = useWording();
  const openers = useOpeners();
  useBackButton(onClose);
  const sheet = useRef<HTMLDivElement>(null);
  const startTyping = (event: Event): void => {
    const inputs = [
      ...(sheet.current?.querySelectorAll<HTMLInputElement>('form :is(input, textarea)') ?? []),
    ];
    const blank = inputs.find(({ value }) => !value);
    if (!blank) return;
    event.preventDefault();
    // On a touch screen the keyboard would hide the dialog before it has been read.
    (matchMedia('(pointer: fine)').matches ? blank : sheet.current)?.focus();
  };
  const keepTyping = (event: Event): void => {
    if (sheet.current?.querySelector('form')) event.preventDefault();
  };
  const restoreFocus = (event: Event): void => {
    event.preventDefault();
    // When one dialog gives way to another, the new one already has the focus.
    if (document.activeElement === document.body)
      openers.find(({ isConnected }) => isConnected)?.focus({ preventScroll: true });
  };
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Overlay>
          <Sheet
            ref={sheet}
            data-wide={wide}
            data-art={Boolean(art)}
            aria-describedby={undefined}
            onClick={followPlainLink}
            onOpenAutoFocus={startTyping}
            onInteractOutside={keepTyping}
            onCloseAutoFocus={restoreFocus}
          >
            {art && <Art>{art}</Art>}
            <Head>
              <Radix.Title>{title}</Radix.Title>
              {onClose && (
                <Radix.Close asChild>
                  <IconButton aria-label={t('common.close')}>
                    <X size={22} />
                  </IconButton>
                </Radix.Close>
              )}
            </Head>
            <Body>{children}</Body>
          </Sheet>
        </Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}
