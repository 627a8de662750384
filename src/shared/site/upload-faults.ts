import { type AssetKind, assetKindOf, extensionOf, maxBytesOf, MAX_OTHER_BYTES } from './asset-kinds';

export const FORMATS: Record<AssetKind, string> = {
  image: 'JPEG, PNG, WebP, AVIF, GIF or SVG',
  video: 'MP4 or WebM',
  font: 'WOFF2, WOFF, TTF or OTF',
  captions: 'WebVTT (.vtt)',
};

const ADVICE: [RegExp, string][] = [
  [/^\.hei[cf]$/, 'This is a HEIC photo, which most browsers cannot show. Export it as JPEG.'],
  [
    /^\.(tiff?|jxl|psd|ai|eps|pdf|dng|cr[23]|nef|arw)$/,
    'Browsers cannot show this as a picture. Export it as JPEG, PNG or SVG.',
  ],
  [/^\.(mov|m4v|avi|mkv|wmv)$/, 'Not every browser plays this kind of video. Export it as MP4 (H.264).'],
  [/^\.srt$/, 'Browsers cannot read SRT captions. Export them as WebVTT (.vtt).'],
  [/^\.(zip|rar|7z)$/, 'This is an archive. Unpack it, and upload the files inside.'],
  [/^$/, 'Its name has no ending, such as ".jpg", to say what it is. Rename it.'],
];

export function sizeInWords(bytes: number): string {
  return bytes < 2 ** 20 ? `${Math.ceil(bytes / 1024)} kB` : `${Math.ceil((bytes / 2 ** 20) * 10) / 10} MB`;
}

/** What is wrong with a file by its name and size alone. A browser asks too, before it sends megabytes in vain. */
export function uploadFault(name: string, bytes: number, wanted?: AssetKind): string | undefined {
  const [kind, extension] = [assetKindOf(name), extensionOf(name)];
  if (!kind || (wanted && kind !== wanted)) {
    const [, advice] = ADVICE.find(([pattern]) => pattern.test(extension)) ?? [];
    const choices = wanted ? FORMATS[wanted] : `a picture (${FORMATS.image}), a video, a font or captions`;
    return advice ?? `A ${extension.slice(0, 12)} file cannot be used here. Upload ${choices}.`;
  }
  const maxBytes = maxBytesOf(name) ?? MAX_OTHER_BYTES;
  return bytes > maxBytes
    ? `The file is too large: ${sizeInWords(bytes)}, and the limit is ${sizeInWords(maxBytes)}.`
    : undefined;
}
