import { useMutation } from '@tanstack/react-query';
import { ArrowRight, Check, Search } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'react-router-dom';
import { styled } from 'styled-components';
import { Callout } from '@/client/ui/callout';
import { Muted, Stack } from '@/client/ui/layout';
import { leaveSheets } from '@/client/ui/sheet-history';
import { TextField } from '@/client/ui/text-field';
import { color, radius, text } from '@/client/ui/tokens';
import { matchKey } from '@/shared/forms/typed-text';
import { familyTitle } from '@/shared/office/family-names';
import { useRuntime } from '../runtime';
import { useMemberApi } from '../use-api';

const MOST_WITHOUT_SEARCH = 8;

const Brand = styled.button`
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  gap: 0 12px;
  padding: 10px 14px;
  border: 1px solid ${color.line};
  border-radius: min(${radius.card}, 14px);
  text-align: start;
  overflow-wrap: anywhere;
  &:hover:enabled,
  &[aria-current='true'] {
    background: ${color.raised};
  }
  small {
    color: ${color.muted};
    font-size: ${text.small};
  }
  svg {
    grid-area: 1 / 2 / 3;
    color: ${color.brandText};
  }
`;

interface Props {
  family: string;
  beforeLeaving?: () => Promise<unknown>;
}

export function BrandList({ family, beforeLeaving }: Props): ReactNode {
  const { api } = useRuntime();
  const { brands } = useMemberApi('staffFamily', {});
  const [search, setSearch] = useState('');
  // What lies deeper, such as a member or a draft, is this brand's alone.
  const page = useLocation().pathname.split('/')[2];
  const { mutate, isPending, variables, error } = useMutation({
    async mutationFn(brand: string) {
      await beforeLeaving?.();
      const url = new URL((await api('switchBrand', { brand })).url);
      if (page) url.searchParams.set('page', page);
      leaveSheets(() => location.assign(url));
    },
  });
  const found = brands.filter(({ id, name }) => matchKey(`${name} ${id}`).includes(matchKey(search)));
  return (
    <Stack $gap={8}>
      <Muted>You stay signed in on every brand of {familyTitle(family)}.</Muted>
      {brands.length > MOST_WITHOUT_SEARCH && (
        <TextField
          type="search"
          icon={Search}
          label="Find a brand"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      )}
      {error && <Callout tone="danger">{error.message}</Callout>}
      {found.map(({ id, name, live, isCurrent }) => (
        <Brand key={id} aria-current={isCurrent} disabled={isCurrent} onClick={() => isPending || mutate(id)}>
          <strong>
            <bdi>{name}</bdi>
          </strong>
          <small>
            {live ? 'Live' : 'Play money'}
            {isCurrent && ' · You are here'}
            {isPending && variables === id && ' · Opening…'}
          </small>
          {isCurrent ? <Check size={18} /> : <ArrowRight size={18} />}
        </Brand>
      ))}
      {found.length === 0 && <Muted role="status">No brand has that name.</Muted>}
    </Stack>
  );
}
