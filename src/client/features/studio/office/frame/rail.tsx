import { Fragment, type ReactNode, useId } from 'react';
import { styled } from 'styled-components';
import { sidewaysScroll } from '@/client/ui/layout';
import { color, from, radius } from '@/client/ui/tokens';
import { useCurrentInView } from '@/client/ui/use-current-in-view';
import { changesBetween } from '@/shared/site/changes';
import { Mark, type MarkKind } from '../kit/mark';
import { useStudioSession } from '../state/studio-context';
import { useDraft } from '../state/use-draft';
import { ownerOf } from '../state/use-go-to';
import { useView } from '../state/use-view';

export const RAIL_WIDTH = '76px';

export const RailColumn = styled.nav`
  ${sidewaysScroll}
  position: relative;
  display: flex;
  flex: none;
  padding: 4px;
  border-block-end: 1px solid ${color.line};
  background: ${color.surface};
  hr {
    margin: 10px 4px;
    border: 0;
    border-inline-start: 1px solid ${color.line};
  }
  ${from.desktop} {
    flex-direction: column;
    inline-size: ${RAIL_WIDTH};
    padding: 6px 2px;
    overflow: hidden auto;
    border-block-end: 0;
    border-inline-end: 1px solid ${color.line};
    hr {
      margin: 5px 16px;
      border-block-start: 1px solid ${color.line};
    }
  }
`;

const Entry = styled.button`
  position: relative;
  display: grid;
  flex: none;
  justify-items: center;
  gap: 2px;
  min-inline-size: 60px;
  padding: 4px 6px;
  border-radius: ${radius.control};
  outline-offset: -2px;
  color: ${color.muted};
  font-size: 0.6875rem;
  font-weight: 500;
  line-height: 1.25;
  text-align: center;
  svg {
    box-sizing: content-box;
    padding: 5px 11px;
    border-radius: ${radius.control};
    transition: background 0.12s;
  }
  [role='img'] {
    position: absolute;
    inset-block-start: 5px;
    inset-inline-start: calc(50% + 12px);
  }
  &:hover svg {
    background: ${color.raised};
  }
  &[aria-current] {
    color: ${color.brandText};
    svg {
      background: ${color.brandSoft};
    }
  }
  ${from.desktop} {
    padding-inline: 0;
  }
`;

/** The gravest mark of each section. Warnings that the live site has too are not the draft's doing. */
function useMarks(): Partial<Record<string, MarkKind>> {
  const { info, sections } = useStudioSession();
  return useDraft(({ live, files, problems }) => {
    const places = {
      changed: changesBetween(info.schemas, live, files),
      warning: problems.filter(({ severity, isNew }) => severity === 'warning' && isNew),
      error: problems.filter(({ severity }) => severity === 'error'),
    };
    return Object.fromEntries(
      (['changed', 'warning', 'error'] as const).flatMap((kind) =>
        places[kind].map(({ file, path }) => [ownerOf(sections, file, path)?.id ?? '', kind] as const),
      ),
    );
  });
}

interface Props {
  current?: string;
  hidden: boolean;
  /** A section was chosen by keyboard, and the rest of the rail should not stand between it and its panel. */
  onEnter: () => void;
}

export function Rail({ current, hidden, onEnter }: Props): ReactNode {
  const sections = useStudioSession().sections.filter(({ group }) => group);
  const { setView } = useView();
  const marks = useMarks();
  const row = useCurrentInView(current ?? '');
  const markId = useId();
  return (
    <RailColumn ref={row} aria-label="Sections" hidden={hidden}>
      {sections.map(({ id, title, group, icon: Icon }, index) => (
        <Fragment key={id}>
          {index > 0 && group !== sections[index - 1]?.group && <hr />}
          <Entry
            aria-label={title}
            aria-current={id === current ? 'page' : undefined}
            aria-describedby={marks[id] && markId + id}
            onClick={({ detail: clicks }) => {
              setView({ section: id });
              if (clicks === 0) onEnter();
            }}
          >
            <Icon size={18} />
            {title}
            {marks[id] && <Mark id={markId + id} kind={marks[id]} />}
          </Entry>
        </Fragment>
      ))}
    </RailColumn>
  );
}
