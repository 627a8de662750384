import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useSite } from '@/client/runtime/use-api';
import { oneLine } from '@/client/ui/layout';
import { Picture } from '@/client/ui/picture';
import { font } from '@/client/ui/tokens';

/** About how tall it is shown, in px. */
const HEIGHT = 36;

const Lockup = styled.span`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.4em;
  block-size: 1.65em;
  overflow: hidden;
  max-inline-size: min(100%, 70vw);
  font: ${font.heavyWeight} var(--logo-size, 1.35rem) / 1.5 ${font.display};
  letter-spacing: -0.02em;
  img {
    max-inline-size: 100%;
    block-size: 1.65em;
    inline-size: auto;
    object-fit: contain;
  }
  bdi {
    ${oneLine}
    /* Where long labels leave room for only a stub of the name, it wraps out of sight and the icon stands alone. */
    flex: 1 1 4.5em;
    max-inline-size: max-content;
  }
`;

/** The brand's own logo, or its icon and name set in its display font. */
export function Logo(): ReactNode {
  const { name, logo } = useSite();
  return (
    <Lockup>
      {logo.files.length > 0 ? (
        logo.files.map(({ url, width = 4, height = 1 }, index, { length }) => (
          <Picture
            key={url}
            src={url}
            alt={name}
            width={Math.round((HEIGHT * width) / height)}
            height={HEIGHT}
            // Of two, the one that is hidden is not fetched.
            {...(length > 1 ? { className: index ? 'on-dark' : 'on-light' } : { loading: 'eager' })}
          />
        ))
      ) : (
        <>
          <Picture src={logo.icon} width={36} height={36} loading="eager" />
          <bdi>{name}</bdi>
        </>
      )}
    </Lockup>
  );
}
