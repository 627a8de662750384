import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { ToolButton } from '@/client/features/studio/office/kit/buttons';
import { Field, Input } from '@/client/features/studio/office/kit/field';
import { Hint } from '@/client/features/studio/office/kit/panel';
import { Popover } from '@/client/features/studio/office/kit/popover';
import { Stack } from '@/client/ui/layout';
import { NamedIcon } from '@/client/ui/named-icon';
import { Picture } from '@/client/ui/picture';
import { motifSampleUrl } from '@/shared/art-urls';
import { MOTIF_NAMES } from '@/shared/art/motif-names';
import { ICON_NAMES } from '@/shared/icon-names';
import { optionLabel } from '@/shared/site/labels';
import { asText, type ControlProps } from '../field-props';
import { picturesOf } from '../field-types';
import { PickerButton } from './picker-button';

const Grid = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(44px, 1fr));
  gap: 2px;
  max-block-size: 252px;
  overflow-y: auto;

  button {
    block-size: 44px;
    padding: 0;
    outline-offset: -2px;
  }
`;

function drawing(pictures: ReturnType<typeof picturesOf>, name: unknown, size: number): ReactNode {
  const [icon, motif] = [ICON_NAMES.find((each) => each === name), MOTIF_NAMES.find((each) => each === name)];
  if (pictures === 'icons') return icon && <NamedIcon name={icon} size={size * 0.6} />;
  return motif && <Picture src={motifSampleUrl(motif)} width={size} height={size} />;
}

/** One of the built-in icons or motifs, chosen by its looks. */
export function PictureControl({ frame, slot: { schema }, value, onChange }: ControlProps): ReactNode {
  const [search, setSearch] = useState<string>();
  const pictures = picturesOf(schema);
  const names = (schema.enum ?? []).map(String).filter((name) =>
    optionLabel(name)
      .toLowerCase()
      .includes(search?.trim().toLowerCase() ?? ''),
  );
  function choose(name?: string): void {
    onChange(name);
    setSearch(undefined);
  }
  return (
    <Field {...frame}>
      {(control) => (
        <Popover
          label={frame.label}
          open={search !== undefined}
          onOpenChange={(isOpen) => setSearch(isOpen ? '' : undefined)}
          trigger={
            <PickerButton {...control} picture={drawing(pictures, value, 24)}>
              {asText(value) ? optionLabel(value) : 'None'}
            </PickerButton>
          }
        >
          <Stack $gap={8}>
            <Input
              type="search"
              aria-label="Search"
              placeholder="Search"
              value={search ?? ''}
              onChange={({ target }) => setSearch(target.value)}
            />
            <Grid>
              {names.map((name) => (
                <ToolButton
                  key={name}
                  $tone="plain"
                  title={optionLabel(name)}
                  aria-label={optionLabel(name)}
                  aria-pressed={name === value}
                  onClick={() => choose(name)}
                >
                  {drawing(pictures, name, 34)}
                </ToolButton>
              ))}
            </Grid>
            {names.length === 0 && <Hint>Nothing has that name.</Hint>}
            {value !== undefined && !frame.required && <ToolButton onClick={() => choose()}>None</ToolButton>}
          </Stack>
        </Popover>
      )}
    </Field>
  );
}
