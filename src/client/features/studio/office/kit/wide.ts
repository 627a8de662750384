import { styled } from 'styled-components';
import { color, radius } from '@/client/ui/tokens';
import { PanelBody } from './panel';

/** The body of a `wide` section, at a width that can be read. */
export const WideBody = styled(PanelBody)`
  inline-size: 100%;
  max-inline-size: 1040px;
  margin-inline: auto;
  padding-block-end: 48px;
`;

/** A search field and its filters, on as many lines as they need. */
export const Toolbar = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 8px;
  > * {
    flex: 1 1 auto;
  }
  > :first-child {
    flex: 100 1 240px;
  }
  > select {
    inline-size: auto;
  }
`;

/** A box of rows with lines between them. */
export const Sheet = styled.div`
  overflow: hidden;
  border: 1px solid ${color.line};
  border-radius: ${radius.card};
  background: ${color.surface};
  > * + * {
    border-block-start: 1px solid ${color.line};
  }
`;
