import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useMenu } from '@/client/runtime/menus';
import { SupportCode } from '@/client/runtime/support-code';
import { useSite } from '@/client/runtime/use-api';
import { TextButton } from '@/client/ui/button';
import { Stack } from '@/client/ui/layout';
import { part } from '@/client/ui/part';
import { RichText } from '@/client/ui/rich-text';
import { color, text } from '@/client/ui/tokens';
import { useWording } from '@/client/ui/use-wording';
import { UnderlinedLink } from './footer-blocks';

const Print = styled(Stack)`
  margin-block-start: 28px;
  padding-block-start: 24px;
  border-block-start: 1px solid ${color.line};
  footer > &:first-child {
    margin: 0;
    padding: 0;
    border: 0;
  }
`;

const Notice = styled.p`
  display: flex;
  align-items: center;
  gap: 14px;
  color: ${color.text};
  b {
    display: grid;
    flex: none;
    place-items: center;
    inline-size: 46px;
    block-size: 46px;
    border: 2px solid ${color.danger};
    border-radius: 50%;
  }
`;

const Row = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  column-gap: 20px;
  font-size: ${text.tiny};
  ${TextButton} {
    font-size: inherit;
    font-weight: 600;
    /* Gives the row its baseline by the words, where the icon would come first. */
    align-items: baseline;
    padding-block: 12px;
    svg {
      align-self: center;
    }
  }
`;

/** The responsible-gaming notice and the licence. No layout can leave them out. */
export function SmallPrint({ children }: { children?: ReactNode }): ReactNode {
  const t = useWording();
  const { name, minimumAge, licensee, footerHtml } = useSite();
  const licence = licensee?.licenceNumber && t('footer.licence', { 0: licensee.licenceNumber });
  return (
    <Print $gap={12} {...part('legal-notice')}>
      <Notice>
        <b dir="ltr">{minimumAge}+</b>
        {t('footer.responsibleGaming', { 0: minimumAge })}
      </Notice>
      {footerHtml && <RichText html={footerHtml} />}
      <Row>
        <span suppressHydrationWarning>
          {t('footer.copyright', { 0: new Date().getFullYear(), 1: name })}
        </span>
        {licensee && <span>{t('footer.operatedBy', { 0: licensee.name })}</span>}
        {licensee?.address && <bdi>{licensee.address}</bdi>}
        {licensee?.licenceUrl ? (
          <UnderlinedLink to={{ link: licensee.licenceUrl }}>
            {licence ?? t('footer.licenceRecord')}
          </UnderlinedLink>
        ) : (
          licence && <span>{licence}</span>
        )}
        {children}
      </Row>
    </Print>
  );
}

export function LegalLinks(): ReactNode {
  return (
    <>
      {useMenu('legal').map((item) => (
        <UnderlinedLink key={item.text} to={item.target}>
          {item.text}
        </UnderlinedLink>
      ))}
      <SupportCode />
    </>
  );
}
