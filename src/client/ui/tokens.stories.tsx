import type { Meta } from '@storybook/react-vite';
import { styled } from 'styled-components';
import { useSite } from '@/client/runtime/use-api';
import { COLOUR_TOKENS } from '@/shared/theme/tokens';
import { sample } from '@stories/story';
import { Muted, panel, Stack } from './layout';
import { color, font, space, text } from './tokens';

export default { title: 'UI kit/Tokens' } satisfies Meta;

const Swatches = styled.ul`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(140px, 1fr));
  gap: ${space.gap};
  li {
    ${panel}
    overflow: hidden;
  }
  div {
    block-size: 72px;
    border-block-end: 1px solid ${color.line};
  }
  p {
    padding: 8px 12px;
    font-size: ${text.small};
  }
`;

export const Colours = sample(() => (
  <Swatches>
    {COLOUR_TOKENS.map((token) => (
      <li key={token}>
        <div style={{ background: color[token] }} />
        <p>{token}</p>
      </li>
    ))}
  </Swatches>
));

export const TypeScale = sample(function TypeScale() {
  const { tagline } = useSite();
  return (
    <Stack>
      {Object.entries(text).map(([size, fontSize]) => (
        <div key={size}>
          <Muted>{size}</Muted>
          <p style={{ fontSize, fontFamily: font.body }}>{tagline}</p>
          <p style={{ fontSize, fontFamily: font.display, fontWeight: 700 }}>{tagline}</p>
        </div>
      ))}
    </Stack>
  );
});
