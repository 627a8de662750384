import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { BusyButton } from '@/client/ui/busy-button';
import { Row } from '@/client/ui/layout';
import { FailureNote } from '../forms/account-form';
import { useAction } from '../forms/use-action';
import { useAccountWording } from '../use-account-wording';
import { saveFile } from './save-file';

interface CsvFile {
  fileName: string;
  csv: string;
}

export function ExportButton({ fetchFile }: { fetchFile: () => Promise<CsvFile> }): ReactNode {
  const t = useAccountWording();
  const { run, busy, failure } = useAction(() =>
    fetchFile().then(({ fileName, csv }) => saveFile(fileName, csv, 'text/csv')),
  );
  return (
    <>
      <FailureNote failure={failure} />
      <Row>
        <BusyButton $tone="quiet" busy={busy} onClick={() => run()}>
          <Download size={18} />
          {t('history.export')}
        </BusyButton>
      </Row>
    </>
  );
}
