import { Fragment, type ReactNode } from 'react';
import { part } from './part';
import { color, text } from './tokens';

/** Small muted text, such as an offer's main terms beside its advertisement. */
export function FinePrint({ sentences }: { sentences?: readonly string[] }): ReactNode {
  return (
    sentences && (
      <small {...part('small-print')} style={{ display: 'block', color: color.muted, fontSize: text.tiny }}>
        {/* The brand's own sentence may be in another script than the site's. */}
        {sentences.map((sentence, index) => (
          <Fragment key={index}>
            {index > 0 && ' '}
            <bdi>{sentence}</bdi>
          </Fragment>
        ))}
      </small>
    )
  );
}
