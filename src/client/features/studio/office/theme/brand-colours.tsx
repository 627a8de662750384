import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { color, faded, radius } from '@/client/ui/tokens';
import { modesOf } from '@/shared/theme/contrast';
import type { ColourToken } from '@/shared/theme/tokens';
import { Hint, PanelGroup } from '../kit/panel';
import { ContrastTable } from './contrast-table';
import { ThemeColour } from './controls';
import { useTheme } from './use-theme';

const SHOWN: [ColourToken, string][] = [
  ['canvas', 'Page'],
  ['surface', 'Cards'],
  ['brandSoft', 'Chosen rows'],
  ['brand', 'Brand'],
  ['button', 'Buttons'],
  ['brandText', 'Links'],
  ['accent', 'Accent'],
  ['deep', 'Banners'],
  ['text', 'Text'],
];

const Strips = styled.div`
  display: grid;
  overflow: hidden;
  border-radius: ${radius.control};
  box-shadow: 0 0 0 1px ${faded(color.muted, 35)};
  > div {
    display: flex;
    block-size: 22px;
  }
  span {
    flex: 1;
  }
`;

export function BrandColours(): ReactNode {
  const { file, theme } = useTheme();
  const overridden = modesOf(theme).filter((mode) => file[mode]?.brand);
  return (
    <PanelGroup title="Colours" hint="The whole palette follows from these two.">
      <ThemeColour path={['brand']} label="Brand colour" fallback={theme.brand} />
      {overridden.map((mode) => (
        <Hint key={mode}>In {mode} mode another brand colour is set, under “More colours”.</Hint>
      ))}
      <Strips>
        {modesOf(theme).map((mode) => (
          <div key={mode} role="img" aria-label={`The palette in ${mode} mode`}>
            {SHOWN.map(([token, name]) => (
              <span
                key={token}
                title={`${name} in ${mode} mode: ${theme[mode][token]}`}
                style={{ background: theme[mode][token] }}
              />
            ))}
          </div>
        ))}
      </Strips>
      <ContrastTable names={['Text', 'Links', 'Buttons', 'Badges']} />
      <ThemeColour
        path={['accent']}
        label="Accent colour"
        hint="For badges and highlights."
        fallback={theme.accent}
      />
    </PanelGroup>
  );
}
