import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useMemberQuery } from '@/client/runtime/use-api';
import { Stack } from '@/client/ui/layout';
import { Picture } from '@/client/ui/picture';
import { color, radius } from '@/client/ui/tokens';
import { BRAND_FILES_PATH } from '@/shared/pictures/picture-urls';
import { assetKindOf, extensionOf } from '@/shared/site/asset-kinds';
import { sizeInWords } from '@/shared/site/upload-faults';
import { ProblemNotes } from '../form/problem-notes';
import { Hint } from '../kit/panel';
import { chequered } from './thumbnail';

const Stage = styled.div`
  display: grid;
  place-items: center;
  overflow: hidden;
  border-radius: ${radius.control};
  ${chequered}

  > :is(img, video) {
    inline-size: 100%;
    max-block-size: 240px;
    object-fit: contain;
  }

  > p {
    inline-size: 100%;
    padding: 20px 16px;
    background: ${color.raised};
    font-size: 1.5rem;
    line-height: 1.25;
  }
`;

function Content({ fileKey }: { fileKey: string }): ReactNode {
  const [url, kind] = [BRAND_FILES_PATH + fileKey, assetKindOf(fileKey)];
  if (kind === 'image') return <Picture src={url} sizes="320px" />;
  if (kind === 'video') return <video src={url} controls muted preload="metadata" />;
  if (kind !== 'font') return null;
  const family = `file-${parseInt(fileKey.slice(0, 12), 16)}`;
  return (
    <>
      <style>{`@font-face { font-family: ${family}; src: url("${encodeURI(url)}") }`}</style>
      <p style={{ fontFamily: family }}>Welcome back. Play 250 games, day or night.</p>
    </>
  );
}

interface Props {
  fileKey: string;
  /** False where the focal point's control shows the picture already. */
  showsContent: boolean;
}

/** A stored file, and its size. */
export function AssetPreview({ fileKey, showsContent }: Props): ReactNode {
  const { data, isError } = useQuery({
    ...useMemberQuery('studioFile', { key: fileKey }),
    staleTime: Infinity,
  });
  const facts = [
    extensionOf(fileKey).slice(1).toUpperCase(),
    data?.width && `${data.width} × ${data.height} pixels`,
    data && sizeInWords(data.bytes),
    isError && 'Its size could not be read',
  ];
  return (
    <Stack $gap={6}>
      {showsContent && (
        <Stage>
          <Content fileKey={fileKey} />
        </Stage>
      )}
      <Hint>{facts.filter(Boolean).join(' · ')}</Hint>
      <ProblemNotes warning={data?.warning} />
    </Stack>
  );
}
