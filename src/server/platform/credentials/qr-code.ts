import { renderSVG } from 'uqr';

/** As a data URL, because the text is a secret and must not be in an address that gets logged. */
export function qrCodeOf(text: string): string {
  return `data:image/svg+xml;base64,${btoa(renderSVG(text, { border: 0 }))}`;
}
