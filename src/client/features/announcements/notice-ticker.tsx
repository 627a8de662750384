import { Megaphone } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { keyframes, styled } from 'styled-components';
import { TargetLink } from '@/client/runtime/target-link';
import { useApi } from '@/client/runtime/use-api';
import { oneLine, panel } from '@/client/ui/layout';
import { PauseButton } from '@/client/ui/pause-button';
import { color, from, radius, space, text, TOUCH_TARGET } from '@/client/ui/tokens';
import { useRotation } from '@/client/ui/use-rotation';
import { useWording } from '@/client/ui/use-wording';
import { SnugAfter } from './snug-after';

const NOTICE_MS = 6000;

const rollIn = keyframes`from { transform: translateY(100%); }`;

const Strip = styled.section`
  ${panel}
  display: flex;
  align-items: center;
  gap: 10px;
  margin: clamp(8px, 2vw, 14px) ${space.gutter} 0;
  padding-inline: 14px 6px;
  border-radius: ${radius.control};
  color: ${color.muted};
  font-size: ${text.small};
  > svg {
    color: ${color.brandText};
  }
`;

const Headline = styled(TargetLink)`
  flex: 1;
  min-inline-size: 0;
  overflow: hidden;
  line-height: ${TOUCH_TARGET};
  > span {
    ${oneLine}
    display: block;
    animation: ${rollIn} 0.4s ease-out;
  }
  b {
    margin-inline-end: 8px;
    color: ${color.text};
    font-weight: 600;
  }
  &:hover b {
    text-decoration: underline;
  }
`;

const Excerpt = styled.span`
  display: none;
  ${from.tablet} {
    display: inline;
  }
`;

export function NoticeTicker(): ReactNode {
  const t = useWording();
  const { notices } = useApi('announcements', { types: 'B,PL' });
  const [turn, setTurn] = useState(0);
  const rotation = useRotation(turn, NOTICE_MS, () => setTurn(turn + 1));
  const index = turn % notices.length;
  const notice = notices[index];
  if (!notice) return null;
  return (
    <Strip aria-label={t('notices.title')} {...rotation.holdProps}>
      <Megaphone size={18} className="mirrored" />
      <Headline to={{ modal: 'notices', props: { openIndex: index } }}>
        <span key={index}>
          <b dir="auto">{notice.title}</b> <Excerpt dir="auto">{notice.excerpt}</Excerpt>
        </span>
      </Headline>
      {notices.length > 1 && <PauseButton rotation={rotation} />}
      <SnugAfter />
    </Strip>
  );
}
