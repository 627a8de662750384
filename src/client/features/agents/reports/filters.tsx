import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { DayFields, type Days } from '@/client/runtime/records/day-fields';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { TextButton } from '@/client/ui/button';
import { FilterChips } from '@/client/ui/filter-chips';
import { SearchBox } from '@/client/ui/search-box';
import { color } from '@/client/ui/tokens';
import { DATE_PRESETS, DEFAULT_PRESET } from '@/shared/periods';
import { useAddress } from './use-report';

const Steps = styled.ol`
  display: flex;
  flex-wrap: wrap;
  column-gap: 6px;
  font-weight: 700;
  li {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  svg {
    color: ${color.muted};
  }
`;

/** The way back up, once a downline is being looked at. */
export function Trail({ path = [] }: { path?: readonly { id: string; account: string }[] }): ReactNode {
  const t = useAccountWording();
  const { change } = useAddress();
  if (path.length < 2) return null;
  return (
    <Steps aria-label={t('team.trail')}>
      {path.map(({ id, account }, index) =>
        index === path.length - 1 ? (
          <li key={id} aria-current="location">
            <bdi>{account}</bdi>
          </li>
        ) : (
          <li key={id}>
            <TextButton onClick={() => change({ member: index > 0 ? id : undefined }, { replace: false })}>
              <bdi>{account}</bdi>
            </TextButton>
            <ChevronRight size={16} className="mirrored" />
          </li>
        ),
      )}
    </Steps>
  );
}

/** The server works the presets out, in the brand's time zone. `range` is what it made of the present one. */
export function DateFilter({ range }: { range?: Days }): ReactNode {
  const t = useAccountWording();
  const { query, change } = useAddress();
  const isOwn = Boolean(query.from ?? query.to);
  return (
    <>
      <FilterChips
        label={t('column.date')}
        options={[...DATE_PRESETS, 'custom'] as const}
        value={isOwn ? 'custom' : (query.preset ?? DEFAULT_PRESET)}
        labelOf={(preset) => t(`preset.${preset}`)}
        onChange={(preset) =>
          change(
            preset === 'custom'
              ? { preset: undefined, from: range?.from, to: range?.to }
              : { preset, from: undefined, to: undefined },
          )
        }
      />
      {isOwn && <DayFields days={query} onChange={(days) => change({ ...days })} />}
    </>
  );
}

export function MemberSearch(): ReactNode {
  const { query, change } = useAddress();
  return (
    <SearchBox
      label={useAccountWording()('team.search')}
      value={query.search ?? ''}
      onSearch={(search) => change({ search })}
    />
  );
}

interface ChoiceProps<T> {
  name: string;
  label: string;
  options: readonly T[];
  /** With no option, the label of making no choice. */
  labelOf: (option?: T) => string;
}

export function ChoiceFilter<T extends string>({ name, options, ...chips }: ChoiceProps<T>): ReactNode {
  const { choice, change } = useAddress();
  return (
    <FilterChips
      {...chips}
      options={[undefined, ...options]}
      value={choice(name, options)}
      onChange={(option) => change({ [name]: option })}
    />
  );
}
