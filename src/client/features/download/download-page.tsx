import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useAccountWording } from '@/client/runtime/use-account-wording';
import { useSite } from '@/client/runtime/use-api';
import { Card, CardPair } from '@/client/ui/card';
import { Container, Muted, Stack } from '@/client/ui/layout';
import { PageBanner } from '@/client/ui/page-banner';
import { QrCode } from '@/client/ui/qr-code';
import { color, from, text } from '@/client/ui/tokens';
import { downloadQrUrl } from '@/shared/art-urls';
import { AppLinks } from './app-links';

/** A phone cannot scan its own screen. */
const ToScan = styled(Stack)`
  display: none;
  ${from.tablet} {
    display: grid;
    justify-items: center;
  }
`;

const Guides = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 240px), 1fr));
  gap: 24px;
  h3 {
    font-size: ${text.body};
  }
  ol {
    counter-reset: step;
  }
  li {
    display: flex;
    align-items: start;
    gap: 10px;
    margin-block-start: 10px;
    font-size: ${text.small};
    &::before {
      content: counter(step);
      flex: 0 0 24px;
      border-radius: 50%;
      background: ${color.brandSoft};
      color: ${color.brandText};
      font-weight: 700;
      line-height: 24px;
      text-align: center;
      counter-increment: step;
    }
  }
`;

export function DownloadPage(): ReactNode {
  const t = useAccountWording();
  const { name, look, revision, resources, settings } = useSite();
  const guides = [
    ...resources.flatMap(({ name: app }) =>
      app === 'android' || app === 'ios'
        ? { title: app === 'ios' ? 'iOS' : 'Android', steps: t(`guide.${app}`) }
        : [],
    ),
    ...(['liteAndroid', 'liteIos'] as const).map((id) => ({
      title: t(`guide.${id}.title`),
      steps: t(`guide.${id}`),
    })),
  ];
  return (
    <Container>
      <PageBanner
        title={t('download.heading', { 0: name })}
        scene={{ motif: 'star', hue: look.hue, seed: look.backdropSeed }}
      />
      <Stack>
        <CardPair style={{ alignItems: 'stretch', display: settings.hasApp ? undefined : 'block' }}>
          {settings.hasApp && (
            <Card title={t('download.apps')} lead={t('download.text')}>
              <AppLinks qrSize={180} />
            </Card>
          )}
          <Card title={t('download.lite')} lead={t('download.liteText')}>
            <ToScan>
              <QrCode src={downloadQrUrl('lite', revision)} subject={t('download.lite')} size={180} />
              <Muted>{t('download.liteScan')}</Muted>
            </ToScan>
          </Card>
        </CardPair>
        <div id="guides">
          <Card title={t('download.guides')}>
            <Guides>
              {guides.map(({ title, steps }) => (
                <div key={title}>
                  <h3>{title}</h3>
                  <ol>
                    {steps.split('\n').map((step) => (
                      <li key={step}>{step}</li>
                    ))}
                  </ol>
                </div>
              ))}
            </Guides>
          </Card>
        </div>
      </Stack>
    </Container>
  );
}
