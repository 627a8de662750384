import { ChevronDown, Plus, Upload } from 'lucide-react';
import { type CSSProperties, type ReactNode, useEffect, useState } from 'react';
import { styled } from 'styled-components';
import { oneLine, Stack } from '@/client/ui/layout';
import { color } from '@/client/ui/tokens';
import type { FontChoice } from '@/shared/tenant/schemas/theme';
import { FONT_FAMILIES, FONT_IDS, type FontId, isFontId } from '@/shared/theme/theme-choices';
import { ToolButton } from '../kit/buttons';
import { Field, inputBox } from '../kit/field';
import { ListRow, RowList } from '../kit/list-row';
import { type } from '../kit/look';
import { Popover } from '../kit/popover';
import { AssetField } from '../pictures/asset-field';
import { AssetPicker } from '../pictures/asset-picker';
import { useAssetUrl } from '../pictures/use-assets';
import { useFocusWhen } from '../state/use-focus-when';
import { Reset } from './controls';
import { useTheme, useThemeSetting } from './use-theme';

type FontFiles = Exclude<FontChoice, string>;

const Specimen = styled.button`
  ${inputBox}
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  gap: 0 8px;
  padding-block: 8px;
  b {
    ${oneLine}
    font-size: 1.375rem;
  }
  small {
    ${oneLine}
    color: ${color.muted};
    font-size: ${type.caption};
  }
  svg {
    grid-area: 1 / 2 / 3;
  }
`;

const nameOf = (id: FontId): string => FONT_FAMILIES[id].replace(' Variable', '');

function filesOf(choice: FontChoice): FontFiles {
  if (Array.isArray(choice)) return choice;
  return isFontId(choice) ? [] : [{ file: choice }];
}

/** Lets the Studio's own page draw with a font file of the draft. */
function useFontFile(family: string, name: string | undefined): void {
  const url = useAssetUrl(name);
  useEffect(() => {
    if (!url) return;
    const face = new FontFace(family, `url(${JSON.stringify(url)})`, { weight: '100 900' });
    document.fonts.add(face);
    return () => void document.fonts.delete(face);
  }, [family, url]);
}

export function FontField({ name }: { name: 'displayFont' | 'bodyFont' }): ReactNode {
  const setting = useThemeSetting<FontChoice>(name);
  const { label, error, warning, set } = setting;
  const { theme } = useTheme();
  const [open, setOpen] = useState<'list' | 'files'>();
  const trigger = useFocusWhen<HTMLButtonElement>(([key]) => key === name);
  const [choice, files] = [theme[name], filesOf(theme[name])];
  useFontFile(name, files[0]?.file);
  const styleOf = (font: FontChoice): CSSProperties => ({
    fontFamily: `'${isFontId(font) ? FONT_FAMILIES[font] : name}', sans-serif`,
    fontWeight: name === 'displayFont' ? theme.headingWeight : 400,
  });
  const setFiles = (next: FontFiles): void => set(next.length > 0 ? next : undefined);
  return (
    <Stack $gap={8}>
      <Field label={label} error={error} warning={warning} aside={<Reset setting={setting} />}>
        {(control) => (
          <Popover
            label={`Choose the ${label.toLowerCase()}`}
            width={272}
            open={open === 'list'}
            onOpenChange={(isOpen) => setOpen(isOpen ? 'list' : undefined)}
            trigger={
              <Specimen
                {...control}
                ref={trigger}
                type="button"
                aria-label={`${label}: ${isFontId(choice) ? nameOf(choice) : 'your own'}`}
              >
                <b style={styleOf(choice)}>Come in and play</b>
                <small>{isFontId(choice) ? nameOf(choice) : 'Your own font'}</small>
                <ChevronDown size={16} />
              </Specimen>
            }
          >
            <RowList>
              {FONT_IDS.map((id) => (
                <ListRow
                  key={id}
                  title={<span style={{ ...styleOf(id), fontSize: '1.125rem' }}>{nameOf(id)}</span>}
                  selected={id === choice}
                  onClick={() => set(id)}
                />
              ))}
              <ListRow
                icon={Upload}
                title="Use your own font file"
                onClick={() => {
                  // This row is gone by the time that the dialog hands the focus back.
                  trigger.current?.focus();
                  setOpen('files');
                }}
              />
            </RowList>
          </Popover>
        )}
      </Field>
      {files.map(({ file }, index) => (
        <AssetField
          key={index}
          kind="font"
          label={`${label} file${files.length > 1 ? ` ${index + 1}` : ''}`}
          value={file}
          onChange={(next) => setFiles(files.toSpliced(index, 1, ...(next ? [{ file: next }] : [])))}
        />
      ))}
      {files.length > 0 && (
        <ToolButton onClick={() => setOpen('files')}>
          <Plus size={16} /> Add a bold or italic file
        </ToolButton>
      )}
      {open === 'files' && (
        <AssetPicker
          kind="font"
          onPick={(file) => setFiles([...files.filter((each) => each.file !== file), { file }])}
          onClose={() => setOpen(undefined)}
        />
      )}
    </Stack>
  );
}
