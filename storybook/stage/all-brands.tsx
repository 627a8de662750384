import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { color, shadow, text } from '@/client/ui/tokens';
import { globalsParameter, WHOLE_SITE_STORY } from '@/shared/support/storybook-link';
import { textOf } from '../globals';
import type { TenantIndex } from '../recording';

const SHARED_GLOBALS = [
  'language',
  'mode',
  'persona',
  'facts',
  'reply',
  'status',
  'on',
  'off',
  'route',
  'query',
];

const Brands = styled.main`
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 20px 16px;
  padding: 16px 0;
  h2 {
    margin-block-end: 8px;
    font-size: ${text.body};
    text-align: center;
  }
  iframe {
    display: block;
    inline-size: 360px;
    block-size: max(520px, 100dvh - 72px);
    border: 0;
    border-radius: 18px;
    box-shadow:
      0 0 0 1px ${color.line},
      ${shadow.floating};
  }
`;

/** Every brand on a phone, each in a frame of its own, under the toolbar's other choices. */
export function AllBrands({
  tenants,
  globals,
}: {
  tenants: TenantIndex;
  globals: Record<string, unknown>;
}): ReactNode {
  const shared = Object.fromEntries(SHARED_GLOBALS.map((name) => [name, textOf(globals[name])]));
  return (
    <Brands dir="ltr">
      {tenants.map(({ id, name }) => {
        const parameter = globalsParameter({ ...shared, tenant: id, 'a11y.manual': '!true' });
        return (
          <section key={id}>
            <h2>{name}</h2>
            <iframe
              title={name}
              loading="lazy"
              data-beside-others
              src={`iframe.html?id=${WHOLE_SITE_STORY}&globals=${parameter}`}
            />
          </section>
        );
      })}
    </Brands>
  );
}
