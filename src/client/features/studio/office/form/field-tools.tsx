import { Languages, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { color, faded, radius } from '@/client/ui/tokens';
import { languageLabel } from '@/shared/site/labels';
import { type } from '../kit/look';
import { Menu } from '../kit/menu';
import { Tooltip } from '../kit/tooltip';
import { useStudio } from '../state/use-studio';
import { useView } from '../state/use-view';
import { thenFocusField } from './field-focus';

export const Tool = styled.button.attrs((): object => ({ type: 'button', 'data-tool': true }))`
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 3px;
  min-inline-size: 24px;
  block-size: 24px;
  padding-inline: 4px;
  border-radius: ${radius.control};
  color: ${color.muted};
  font-size: ${type.caption};
  font-variant-numeric: tabular-nums;

  &:hover {
    background: ${faded(color.muted, 14)};
  }

  &[data-tone='changed'] {
    color: ${color.brandText};
  }

  &[data-tone='missing'] {
    color: ${color.warning};
  }
`;

/** No taller than a label, so that nothing shifts when a tool appears. */
export const Tools = styled.span`
  display: inline-flex;
  margin-block: -4px;
  vertical-align: middle;

  & & {
    margin-block: 0;
  }
`;

export function PutBack({ label, onClick }: { label: string; onClick: () => void }): ReactNode {
  return (
    <Tooltip text="Changed. Put back what is live">
      <Tool
        data-tone="changed"
        aria-label={`Put back what is live: ${label}`}
        onClick={thenFocusField(onClick)}
      >
        <Undo2 size={14} />
      </Tool>
    </Tooltip>
  );
}

interface Props {
  label: string;
  /** The languages that have no text of their own. */
  missing: readonly string[];
}

/** How many languages have a text, and a way to each. */
export function LanguageMenu({ label, missing }: Props): ReactNode {
  const { languages } = useStudio();
  const { language, setView } = useView();
  const count = `${languages.length - missing.length}/${languages.length}`;
  const state =
    missing.length > 0 ? `missing in ${missing.map(languageLabel).join(', ')}` : 'in every language';
  return (
    <Menu
      trigger={
        <Tool
          data-tone={missing.length > 0 ? 'missing' : undefined}
          aria-label={`${count} languages: ${label} is ${state}`}
        >
          <Languages size={14} />
          {count}
        </Tool>
      }
      items={languages.map((tag) => ({
        label: languageLabel(tag),
        detail: missing.includes(tag) ? 'Missing' : undefined,
        checked: tag === language,
        onSelect: () => setView({ language: tag }),
      }))}
    />
  );
}
