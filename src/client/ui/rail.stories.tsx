import type { Meta } from '@storybook/react-vite';
import { Flame } from 'lucide-react';
import { styled } from 'styled-components';
import { useApi } from '@/client/runtime/use-api';
import { part } from '@stories/story';
import { Picture } from './picture';
import { Rail } from './rail';
import { radius } from './tokens';

export default { title: 'UI kit/Rail' } satisfies Meta;

const Tile = styled(Picture)`
  inline-size: 100%;
  block-size: auto;
  border-radius: ${radius.card};
`;

export const OfPictures = part(function OfPictures() {
  return (
    <Rail title="Scrolls sideways" icon={Flame}>
      {useApi('gameList', { pageSize: 14 }).content.map(({ gameCode, name, imageUrl }) => (
        <li key={gameCode}>
          <a href="/hot">
            <Tile src={imageUrl} alt={name} width={300} height={400} />
          </a>
        </li>
      ))}
    </Rail>
  );
});
