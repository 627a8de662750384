import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Amount } from '@/client/runtime/money';
import { TargetLink } from '@/client/runtime/target-link';
import { oneLine, panel } from '@/client/ui/layout';
import { Picture } from '@/client/ui/picture';
import { color, radius, text } from '@/client/ui/tokens';
import type { Ranked } from '@/shared/features/bets/endpoints/bets';

const List = styled.ol`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 290px), 1fr));
  gap: 10px;
  list-style: none;
  li > * {
    ${panel}
    display: flex;
    align-items: center;
    gap: 12px;
    inline-size: 100%;
    min-block-size: 66px;
    padding: 8px 14px;
    padding-inline-start: 8px;
    font-size: ${text.small};
  }
  img {
    border-radius: min(${radius.card}, 12px);
    object-fit: cover;
    object-position: 50% 22%;
  }
  i {
    min-inline-size: 26px;
    font: inherit;
    font-weight: 800;
    text-align: center;
  }
  span {
    display: grid;
    flex: 1;
    > * {
      ${oneLine}
    }
  }
  small {
    color: ${color.muted};
  }
  strong {
    color: ${color.success};
  }
`;

export function WinList({ wins, ranked }: { wins: Ranked; ranked?: boolean }): ReactNode {
  return (
    <List>
      {wins.map(({ vo, game }, index) => {
        const content = (
          <>
            {ranked && <i>{index + 1}</i>}
            {game && <Picture src={game.imageUrl} width={48} height={48} />}
            <span>
              <b>{vo.gameName}</b>{' '}
              <small>
                <bdi>{vo.account}</bdi>
              </small>
            </span>{' '}
            <strong>
              <Amount value={vo.winAmount} />
            </strong>
          </>
        );
        return (
          <li key={index}>
            {game ? (
              <TargetLink to={{ modal: 'game', props: { game } }}>{content}</TargetLink>
            ) : (
              <div>{content}</div>
            )}
          </li>
        );
      })}
    </List>
  );
}
