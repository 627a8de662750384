import { type ReactNode, useLayoutEffect } from 'react';
import { scriptFonts } from '@/client/app/script-fonts';
import { FONT_FACES } from '@/client/runtime/font-faces';
import { useSite } from '@/client/runtime/use-api';
import type { Mode } from '@/shared/theme/tokens';
import type { Recording } from '../recording';
import { setGlobals } from './set-globals';

const EVERY_FONT_FACE = Object.values(FONT_FACES).join('');

function startingMode({ mode }: Recording): Mode {
  if (mode !== 'system') return mode;
  return matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
}

/** What the server writes into a page's `<html>` and `<head>`. */
export function BrandDocument({
  recording,
  mode,
  isOffice,
}: {
  recording: Recording;
  mode: Mode | undefined;
  isOffice: boolean;
}): ReactNode {
  const { name, language, direction, look } = useSite();
  useLayoutEffect(() => {
    const root = document.documentElement;
    root.lang = language;
    root.dir = direction;
    const shown = (root.dataset.mode = (look.lockMode ? undefined : mode) ?? startingMode(recording));
    // The site's own switch changes the page, and Storybook's address has to follow.
    const observer = new MutationObserver(() => {
      if (root.dataset.mode !== shown) setGlobals({ mode: root.dataset.mode });
    });
    observer.observe(root, { attributeFilter: ['data-mode'] });
    return () => observer.disconnect();
  }, [language, direction, mode, recording, look.lockMode]);
  useLayoutEffect(() => {
    document.title = name;
  }, [name]);
  const { css, sheetUrl } = scriptFonts(language);
  // The brand's files lie beside the story's frame, wherever Storybook is hosted.
  const brandCss = (recording.themeCss + (isOffice ? '' : recording.brandCss)).replaceAll(
    '/brand/',
    './brand/',
  );
  return (
    <>
      {sheetUrl && <link rel="stylesheet" href={sheetUrl} />}
      <style>{EVERY_FONT_FACE + css + brandCss}</style>
    </>
  );
}
