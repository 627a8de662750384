import { ChevronDown } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { oneLine, Stack } from '@/client/ui/layout';
import { color, radius } from '@/client/ui/tokens';
import type { JsonPath } from '@/shared/tenant/findings';
import { CONTROL, type } from '../kit/look';
import { Mark, type MarkKind } from '../kit/mark';
import { useView } from '../state/use-view';
import { isInside } from './field-props';

const Box = styled.div`
  border: 1px solid ${color.line};
  border-radius: ${radius.control};
  background: ${color.surface};

  > div:first-child {
    display: flex;
    align-items: center;
  }
`;

const Toggle = styled.button`
  display: flex;
  flex: 1;
  align-items: center;
  gap: 8px;
  min-inline-size: 0;
  min-block-size: max(38px, ${CONTROL});
  padding: 6px 10px;
  border-radius: ${radius.control};
  outline-offset: -2px;
  font-size: ${type.label};
  font-weight: 600;
  line-height: 1.35;
  text-align: start;

  button + & {
    padding-inline: 2px;
  }

  > span:first-child {
    display: grid;
    flex: 1;

    > * {
      ${oneLine}
    }
  }

  small,
  svg {
    color: ${color.muted};
    font-size: ${type.caption};
    font-weight: 400;
  }

  &[aria-expanded='true'] > svg {
    transform: rotate(180deg);
  }
`;

const Body = styled(Stack)`
  padding: 12px 10px;
  border-block-start: 1px solid ${color.line};
`;

interface Props {
  title: string;
  summary?: string;
  mark?: MarkKind;
  /** The values in it. It opens when the view goes to one of them. */
  paths: readonly JsonPath[];
  before?: ReactNode;
  after?: ReactNode;
  children: ReactNode;
}

/** Fields that are drawn only once they are asked for. */
export function FormFold({ title, summary, mark, paths, before, after, children }: Props): ReactNode {
  const { field } = useView();
  const isWanted = paths.some((path) => isInside(field, path));
  const [state, setState] = useState({ field, isOpen: isWanted });
  if (state.field !== field) setState({ field, isOpen: state.isOpen || isWanted });
  return (
    <Box>
      <div>
        {before}
        <Toggle
          type="button"
          aria-expanded={state.isOpen}
          onClick={() => setState({ field, isOpen: !state.isOpen })}
        >
          <span>
            <span>{title}</span>
            {summary && !state.isOpen && <small>{summary}</small>}
          </span>
          {mark && <Mark kind={mark} />}
          <ChevronDown size={16} />
        </Toggle>
        {after}
      </div>
      {state.isOpen && <Body data-fold-body>{children}</Body>}
    </Box>
  );
}
