import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { styled } from 'styled-components';
import { oneLine } from '@/client/ui/layout';
import { color, radius } from '@/client/ui/tokens';
import { CONTROL, type } from './look';
import { Mark, type MarkKind } from './mark';

/** Holds `ListRow`s. It reaches into the panel's padding, so that their text lines up with the heading. */
export const RowList = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 2px;
  margin-inline: -8px;
`;

/** For rows whose detail has to be read whole. */
export const WrappingRowList = styled(RowList)`
  && small {
    white-space: normal;
  }
`;

const Row = styled.div`
  display: flex;
  align-items: center;
  border-radius: ${radius.control};
  &:hover {
    background: ${color.raised};
  }
  &[data-selected='true'] {
    background: ${color.brandSoft};
    color: ${color.brandText};
  }
`;

const Main = styled.button`
  display: flex;
  flex: 1;
  align-items: center;
  gap: 10px;
  min-inline-size: 0;
  min-block-size: max(36px, ${CONTROL});
  padding: 6px 8px;
  border-radius: inherit;
  outline-offset: -2px;
  &:not([aria-current]) > svg {
    color: ${color.muted};
  }
`;

const Words = styled.span`
  display: grid;
  flex: 1;
  font-size: ${type.label};
  font-weight: 500;
  line-height: 1.35;
  > * {
    ${oneLine}
  }
  small {
    color: ${color.muted};
    font-size: ${type.caption};
    font-weight: 400;
  }
`;

interface Props extends Omit<ComponentProps<'button'>, 'title'> {
  title: ReactNode;
  detail?: ReactNode;
  icon?: LucideIcon;
  /** A thumbnail, in the icon's place. */
  picture?: ReactNode;
  mark?: MarkKind;
  selected?: boolean;
  /** Controls on either side of the row's own button, such as a drag handle and a menu. */
  before?: ReactNode;
  after?: ReactNode;
}

export function ListRow(props: Props): ReactNode {
  const { title, detail, icon: Icon, picture, mark, selected, before, after, ...button } = props;
  return (
    <Row data-selected={selected}>
      {before}
      <Main type="button" aria-current={selected || undefined} {...button}>
        {Icon ? <Icon size={16} /> : picture}
        <Words>
          <span>{title}</span>
          {detail && <small>{detail}</small>}
        </Words>
        {mark && <Mark kind={mark} />}
      </Main>
      {after}
    </Row>
  );
}
