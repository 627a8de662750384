import { Plus } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { styled } from 'styled-components';
import { Fold } from '@/client/ui/fold';
import { Stack } from '@/client/ui/layout';
import { radius } from '@/client/ui/tokens';
import { labelOf } from '@/shared/site/labels';
import { problemText } from '@/shared/site/problem-text';
import { type SiteStyles, STYLES_FILE } from '@/shared/site/site-files';
import { NOTICE_PARTS, PARTS } from '@/shared/theme/parts';
import { ToolButton } from '../kit/buttons';
import { Field } from '../kit/field';
import { type } from '../kit/look';
import { Mark } from '../kit/mark';
import { Menu } from '../kit/menu';
import { useProblems } from '../state/use-problems';
import { useStudio } from '../state/use-studio';
import { useValue } from '../state/use-value';
import { useView } from '../state/use-view';
import { CssEditor, selectLine } from './css-editor';

const ProblemLine = styled.button`
  display: flex;
  align-items: baseline;
  gap: 8px;
  border-radius: ${radius.control};
  font-size: ${type.caption};
  overflow-wrap: anywhere;
  &:hover b {
    text-decoration: underline;
  }
`;

export function CssPage(): ReactNode {
  const [own = '', setOwn] = useValue<string>(STYLES_FILE, ['own']);
  const [inherited = []] = useValue<SiteStyles['inherited']>(STYLES_FILE, ['inherited']);
  const { schemas } = useStudio();
  const problems = useProblems(STYLES_FILE, ['own'])
    .map((problem) => ({
      severity: problem.severity,
      message: problemText(problem, schemas, {}),
      line: Number(problem.path[1] ?? 1),
    }))
    .sort((a, b) => a.line - b.line || b.severity.localeCompare(a.severity));
  const area = useRef<HTMLTextAreaElement>(null);
  const goTo = (line: number): void => void (area.current && selectLine(area.current, line));
  const { field } = useView();
  useEffect(() => {
    if (field && area.current) selectLine(area.current, Number(field[1] ?? 1));
  }, [field]);
  const write = (css: string): void => setOwn(css || undefined, { label: 'Edit the CSS', coalesce: true });
  const addRule = (part: string): void =>
    write(`${own.trimEnd()}\n\n[data-part='${part}'] {\n  \n}\n`.trimStart());
  return (
    <Stack $gap={12}>
      <Field
        label="Your CSS"
        hint="Rules here win over the theme. Write var(--color-brand) for a theme's colour, and url(name.png) for a picture from your library."
      >
        {(control) => (
          <CssEditor
            {...control}
            ref={area}
            value={own}
            marks={new Map(problems.map(({ line, severity }) => [line, severity]))}
            onChange={({ target }) => write(target.value)}
          />
        )}
      </Field>
      <Stack role="status" $gap={8}>
        {problems.map(({ line, severity, message }) => (
          <ProblemLine key={`${line} ${message}`} type="button" onClick={() => goTo(line)}>
            <Mark kind={severity} />
            <span>
              <b>Line {line}:</b> {message}
            </span>
          </ProblemLine>
        ))}
      </Stack>
      <Menu
        align="start"
        trigger={
          <ToolButton>
            <Plus size={16} /> Style a part of the site
          </ToolButton>
        }
        items={PARTS.map((part) => ({
          label: labelOf(part),
          detail: NOTICE_PARTS.includes(part) ? 'Must stay readable' : undefined,
          onSelect: () => addRule(part),
        }))}
      />
      {inherited.length > 0 && (
        <Fold title="CSS of the family" note="It comes before yours, and is edited on the family.">
          <CssEditor readOnly aria-label="CSS of the family" value={inherited.join('\n')} />
        </Fold>
      )}
    </Stack>
  );
}
