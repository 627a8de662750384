import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Row, Stack } from './layout';
import { color, radius, text } from './tokens';

const Track = styled.div`
  overflow: hidden;
  border-radius: ${radius.pill};
  background: ${color.line};
  > div {
    block-size: 8px;
    border-radius: inherit;
    background: ${color.brandText};
    transition: inline-size 0.4s;
  }
`;

/** How far something has got. `share` is from 0 to 1, and `figures` says the same in words. */
export function Meter({
  label,
  figures,
  share,
}: {
  label: string;
  figures: string;
  share: number;
}): ReactNode {
  const percent = Math.floor(Math.min(Math.max(share || 0, 0), 1) * 100);
  return (
    <Stack $gap={6}>
      <Row $justify="space-between" style={{ fontSize: text.small }} aria-hidden>
        <span style={{ color: color.muted }}>{label}</span>
        <b style={{ color: color.text }}>{figures}</b>
      </Row>
      <Track role="progressbar" aria-label={label} aria-valuenow={percent} aria-valuetext={figures}>
        <div style={{ inlineSize: `${percent}%` }} />
      </Track>
    </Stack>
  );
}
