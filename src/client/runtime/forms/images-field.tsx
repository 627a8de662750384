import { ImagePlus, X } from 'lucide-react';
import { type ReactNode, useCallback, useId } from 'react';
import { styled } from 'styled-components';
import { IconButton } from '@/client/ui/button';
import { Stack } from '@/client/ui/layout';
import { FieldNote } from '@/client/ui/text-field';
import { color, radius, text } from '@/client/ui/tokens';
import { MAX_PROOFS } from '@/shared/money/proofs';
import { useAccountWording } from '../use-account-wording';
import { useCurrentForm, useFieldError } from './account-form';
import { InvalidFields } from './failure';
import { fitForUpload, UPLOAD_TYPES } from './fit-for-upload';

const Tiles = styled.div`
  display: grid;
  grid-template-columns: repeat(${MAX_PROOFS}, minmax(0, 1fr));
  gap: 8px;
  > * {
    position: relative;
    block-size: 96px;
    border: 1px solid ${color.line};
    border-radius: min(${radius.card}, 14px);
  }
  img {
    inline-size: 100%;
    block-size: 100%;
    border-radius: inherit;
    object-fit: cover;
  }
  ${IconButton} {
    position: absolute;
    inset-block-start: 2px;
    inset-inline-end: 2px;
    background: ${color.surface};
  }
  label {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 4px;
    padding: 4px;
    border: 1px dashed ${color.muted};
    color: ${color.brandText};
    font-size: ${text.tiny};
    font-weight: 700;
    text-align: center;
    &:focus-within {
      outline: 2px solid ${color.brandText};
    }
  }
  input {
    position: absolute;
    inset: 0;
    inline-size: 100%;
    opacity: 0;
    cursor: pointer;
  }
`;

function Preview({ file }: { file: File }): ReactNode {
  const show = useCallback(
    (image: HTMLImageElement) => {
      const url = (image.src = URL.createObjectURL(file));
      return () => URL.revokeObjectURL(url);
    },
    [file],
  );
  return <img ref={show} alt={file.name} />;
}

/** The server judges each file by its content. This only saves a long upload that would be refused. */
export function ImagesField({
  images,
  hint,
  onChange,
}: {
  hint: string;
  images: File[];
  onChange: (images: File[]) => void;
}): ReactNode {
  const t = useAccountWording();
  const { change, fail } = useCurrentForm();
  const error = useFieldError('images');
  const id = useId();
  const add = async (input: HTMLInputElement): Promise<void> => {
    const wanted = [...images, ...(input.files ?? [])];
    input.value = '';
    const kept: File[] = [];
    // One at a time, since a phone has no memory for several photos at full size.
    for (const file of wanted) {
      const fitted = kept.length < MAX_PROOFS && (await fitForUpload(file));
      if (fitted) kept.push(fitted);
    }
    onChange(kept);
    if (kept.length < wanted.length) fail(new InvalidFields({ images: { key: 'problem.images' } }));
    else change('images', '');
  };
  return (
    <Stack $gap={6} role="group" aria-labelledby={id}>
      <b id={id} style={{ fontSize: text.small, fontWeight: 600 }}>
        {t('field.images')}
      </b>
      <Tiles>
        {images.map((file, index) => (
          <div key={index}>
            <Preview file={file} />
            <IconButton
              type="button"
              aria-label={t('receipt.removeImage', { 0: index + 1 })}
              onClick={() => onChange(images.toSpliced(index, 1))}
            >
              <X size={18} />
            </IconButton>
          </div>
        ))}
        {images.length < MAX_PROOFS && (
          <label>
            <ImagePlus size={22} />
            {t('receipt.addImage')}
            <input
              type="file"
              name="images"
              accept={UPLOAD_TYPES.join()}
              multiple
              aria-invalid={error ? true : undefined}
              aria-describedby={`${id}note`}
              onChange={({ target }) => void add(target)}
            />
          </label>
        )}
      </Tiles>
      <FieldNote key={error} id={`${id}note`} role={error && 'alert'} $isError={Boolean(error)}>
        {error ?? hint}
      </FieldNote>
    </Stack>
  );
}
