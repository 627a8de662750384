import { SearchX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { useSite } from '@/client/runtime/use-api';
import { Callout } from '@/client/ui/callout';
import { color } from '@/client/ui/tokens';
import { foldForSearch } from '@/shared/name-search';
import { flagValues } from '@/shared/tenant/resolve-flags';
import { ToolButton } from '../kit/buttons';
import { EmptyState } from '../kit/empty-state';
import { Hint, PanelHeading } from '../kit/panel';
import { SearchField } from '../kit/search-field';
import { Segmented } from '../kit/segmented';
import { Sheet, Toolbar, WideBody } from '../kit/wide';
import { useStudio } from '../state/use-studio';
import { flagGroups } from './flag-choices';
import { FlagRow } from './flag-row';
import { deadEndsOf } from './switch-outcome';
import { type Flags, useFlags } from './use-flags';

const FILTERS = [
  { value: 'all', label: 'All' },
  { value: 'off', label: 'Off' },
  { value: 'changed', label: 'Changed' },
] as const;

type Filter = (typeof FILTERS)[number]['value'];

const Group = styled(Sheet)`
  > :first-child {
    background: ${color.raised};
  }
`;

/** A flag is found by its name, and by what it shows or hides. */
function matches({ nameOf, outcomeOf, states }: Flags, id: string, search: string): boolean {
  if (search.trim() === '') return true;
  const things = outcomeOf?.(id).effects.flatMap((effect) => effect.things) ?? [];
  const words = foldForSearch(search).split(' ');
  return [`${nameOf(states[id]?.parent ?? id)} ${nameOf(id)} ${id}`, ...things]
    .map(foldForSearch)
    .some((text) => words.every((word) => text.includes(word)));
}

export function FeaturesPanel(): ReactNode {
  const flags = useFlags();
  const [{ site }, brand] = [useStudio(), useSite().name];
  const [search, setSearch] = useState('');
  const [filter, setFilter] = useState<Filter>('all');
  // A row stays while it is being used, even if pressing it takes it out of the filter.
  const [pressed, setPressed] = useState<string[]>([]);
  const set: Flags['set'] = (id, on) => {
    setPressed([...pressed, id]);
    flags.set(id, on);
  };
  const passes = { all: () => true, off: (id: string) => !flags.states[id]?.on, changed: flags.isChanged };
  const isShown = (id: string): boolean =>
    pressed.includes(id) || (passes[filter](id) && matches(flags, id, search));
  const groups = flagGroups(flags.states)
    .map(({ root, below }) => ({ root, below: below.filter(isShown) }))
    .filter(({ root, below }) => below.length > 0 || isShown(root));
  const narrow = (text: string, to: Filter): void => {
    setSearch(text);
    setFilter(to);
    setPressed([]);
  };
  return (
    <>
      <PanelHeading title="Features" />
      <WideBody>
        <Toolbar>
          <SearchField
            label="Find a feature, page or button"
            value={search}
            onChange={(text) => narrow(text, filter)}
          />
          <Segmented label="Show" value={filter} options={FILTERS} onChange={(to) => narrow(search, to)} />
        </Toolbar>
        {site.isFamily && (
          <Hint>
            The effects are those on {brand}. A brand of the family that sets a switch itself keeps its own
            choice.
          </Hint>
        )}
        {flags.retry && (
          <Callout tone="warning">
            What each switch does could not be loaded.{' '}
            <ToolButton onClick={flags.retry}>Try again</ToolButton>
          </Callout>
        )}
        {deadEndsOf(flagValues(flags.states)).map((warning) => (
          <Callout key={warning} tone="warning">
            {warning}
          </Callout>
        ))}
        {groups.map(({ root, below }) => (
          <Group key={root} role="group" aria-label={flags.nameOf(root)}>
            {[root, ...below].map((id) => (
              <FlagRow key={id} id={id} flags={{ ...flags, set }} />
            ))}
          </Group>
        ))}
        {groups.length === 0 && (
          <EmptyState
            icon={SearchX}
            title={search ? 'No feature matches' : `No feature is ${filter}`}
            message="Search by a feature's name, or by a page or button that it shows."
          >
            <ToolButton onClick={() => narrow('', 'all')}>Show all features</ToolButton>
          </EmptyState>
        )}
      </WideBody>
    </>
  );
}
