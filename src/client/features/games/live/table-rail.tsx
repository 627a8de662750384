import { Radio } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { styled } from 'styled-components';
import { Amount } from '@/client/runtime/money';
import { TargetLink } from '@/client/runtime/target-link';
import { useApi } from '@/client/runtime/use-api';
import { Status } from '@/client/ui/item-list';
import { liftOnHover, oneLine, panel } from '@/client/ui/layout';
import { Picture } from '@/client/ui/picture';
import { Rail } from '@/client/ui/rail';
import { color, font, from, text } from '@/client/ui/tokens';
import { useWording } from '@/client/ui/use-wording';

const WideCards = styled.div`
  display: flow-root;
  ul {
    --visible: 1.2;
    ${from.tablet} {
      --visible: 2.4;
    }
    ${from.desktop} {
      --visible: 4;
    }
  }
`;

const Card = styled(TargetLink)`
  ${panel}
  ${liftOnHover}
  display: grid;
  grid-template-columns: 92px minmax(0, 1fr);
  inline-size: 100%;
  block-size: 100%;
  overflow: hidden;
  color: ${color.muted};
  font-size: ${text.tiny};
  > img {
    inline-size: 100%;
    block-size: 100%;
    object-fit: cover;
  }
  > span {
    display: grid;
    align-content: center;
    gap: 3px;
    padding: 10px 12px;
  }
  b {
    ${oneLine}
    color: ${color.text};
    font: ${font.headingWeight} ${text.body} / 1.3 ${font.display};
  }
  small {
    display: flex;
    align-items: center;
    gap: 6px;
    font-size: inherit;
    img {
      border-radius: 50%;
      object-fit: cover;
    }
  }
`;

interface Props {
  title?: string;
  limit?: number;
  actions?: ReactNode;
  style?: CSSProperties;
}

export function TableRail({ title, limit = 24, actions, style }: Props): ReactNode {
  const t = useWording();
  const rooms = useApi('liveRooms', {}).slice(0, limit);
  const hosts = useApi('liveHosts', {});
  if (rooms.length === 0) return null;
  return (
    <WideCards style={style}>
      <Rail title={title ?? t('live.tables')} icon={Radio} actions={actions}>
        {rooms.map(({ game, open, minBet, maxBet }) => {
          const host = hosts.find((each) => each.game.gameCode === game.gameCode);
          return (
            <li key={game.gameCode}>
              <Card to={{ modal: 'game', props: { game } }}>
                <Picture src={game.imageUrl} width={92} height={112} />
                <span>
                  <Status $good={open}>{t(open ? 'live.open' : 'live.closed')}</Status> <b>{game.name}</b>{' '}
                  {host && (
                    <small>
                      <Picture src={host.imageUrl} width={20} height={20} />
                      {t('live.hostedBy', { 0: host.name })}
                    </small>
                  )}{' '}
                  {minBet && maxBet && (
                    <span>
                      <Amount value={minBet} /> – <Amount value={maxBet} />
                    </span>
                  )}
                </span>
              </Card>
            </li>
          );
        })}
      </Rail>
    </WideCards>
  );
}
