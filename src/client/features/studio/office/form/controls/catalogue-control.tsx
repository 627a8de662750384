import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { ToolButton } from '@/client/features/studio/office/kit/buttons';
import { Field, Input } from '@/client/features/studio/office/kit/field';
import { ListRow, RowList } from '@/client/features/studio/office/kit/list-row';
import { Hint } from '@/client/features/studio/office/kit/panel';
import { Popover } from '@/client/features/studio/office/kit/popover';
import { useRuntime } from '@/client/runtime/runtime';
import { callQuery } from '@/client/runtime/use-api';
import { Stack } from '@/client/ui/layout';
import { asText, type ControlProps } from '../field-props';
import { catalogueListOf } from '../field-types';
import { PickerButton } from './picker-button';

/** A game, a vendor or a tag, found by its name in the brand's catalogue. */
export function CatalogueControl({ frame, slot, value, onChange }: ControlProps): ReactNode {
  const { api } = useRuntime();
  const [search, setSearch] = useState<string>();
  const [list, code] = [catalogueListOf(slot.schema) ?? 'games', asText(value) || undefined];
  const named = useQuery({
    ...callQuery(api, 'catalogueChoices', { list, value: code }),
    enabled: code !== undefined,
  });
  const found = useQuery({
    ...callQuery(api, 'catalogueChoices', { list, search: search?.trim() || undefined }),
    enabled: search !== undefined,
    placeholderData: keepPreviousData,
  });
  function choose(next?: string): void {
    onChange(next);
    setSearch(undefined);
  }
  const note = found.isError
    ? 'The catalogue cannot be reached.'
    : !found.data
      ? 'Loading…'
      : found.data.length === 0 && `No ${list} found.`;
  return (
    <Field {...frame}>
      {(control) => (
        <Popover
          label={frame.label}
          open={search !== undefined}
          onOpenChange={(isOpen) => setSearch(isOpen ? '' : undefined)}
          trigger={
            <PickerButton {...control}>
              {code ? (named.data?.[0]?.label ?? code) : frame.required ? 'Choose…' : 'Any'}
            </PickerButton>
          }
        >
          <Stack $gap={8}>
            <Input
              type="search"
              aria-label={`Search ${list}`}
              placeholder={`Search ${list}`}
              maxLength={100}
              value={search ?? ''}
              onChange={({ target }) => setSearch(target.value)}
            />
            {code && !frame.required && <ToolButton onClick={() => choose()}>Any</ToolButton>}
            <RowList style={{ maxBlockSize: 300, overflowY: 'auto' }}>
              {found.data?.map((choice) => (
                <ListRow
                  key={choice.value}
                  title={choice.label}
                  detail={choice.detail}
                  selected={choice.value === code}
                  onClick={() => choose(choice.value)}
                />
              ))}
            </RowList>
            <Hint role="status">{note}</Hint>
          </Stack>
        </Popover>
      )}
    </Field>
  );
}
