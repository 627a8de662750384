import { styled } from 'styled-components';
import { CONTROL, type } from '@/client/features/studio/office/kit/look';
import { color, faded, radius, shadow } from '@/client/ui/tokens';

/** The pale inner line keeps it visible on a page of the same colour. */
export const Ring = styled.div`
  --ink: ${color.brand};

  box-shadow:
    inset 0 0 0 2px var(--ink),
    inset 0 0 0 3px ${faded(color.onBrand, 70)};

  &[data-kind='hovered'] {
    box-shadow:
      inset 0 0 0 1px var(--ink),
      inset 0 0 0 2px ${faded(color.onBrand, 50)};
    background: ${faded(color.brand, 5)};
  }

  > span {
    position: absolute;
    inset-block-start: var(--inset);
    inset-inline-start: 0;
    padding: 2px 8px;
    border-end-end-radius: 6px;
    background: var(--ink);
    color: ${color.onBrand};
    font-size: ${type.caption};
    font-weight: 600;
    white-space: nowrap;
  }
`;

const onCanvas = styled.button.attrs({ type: 'button' })`
  position: absolute;
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 5px;
  border-radius: ${radius.pill};
  box-shadow: ${shadow.card};
  font-size: ${type.caption};
  font-weight: 600;
  white-space: nowrap;
  pointer-events: auto;
`;

export const Plus = styled(onCanvas)`
  min-inline-size: calc(${CONTROL} - 6px);
  block-size: calc(${CONTROL} - 6px);
  border: 2px solid ${color.onBrand};
  background: ${color.brand};
  color: ${color.onBrand};
  transform: translate(-50%, -50%);

  &:hover {
    background: ${color.brandHover};
  }

  > span {
    padding-inline-end: 10px;
  }

  > svg:not(:only-child) {
    margin-inline-start: 8px;
  }
`;

export const ProblemTag = styled(onCanvas)`
  min-block-size: 24px;
  padding-inline: 9px;
  border: 1px solid currentColor;
  background: ${color.surface};
  color: ${color.warning};

  &[data-severity='error'] {
    color: ${color.danger};
  }
`;
