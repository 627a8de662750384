/** A video on another site. */
export interface Embed {
  service: 'YouTube' | 'Vimeo';
  /** Its page on that site. */
  pageUrl: string;
  /** Its player, which starts at once and is asked not to track. */
  playerUrl: string;
  isUpright: boolean;
}

/** Takes an address with or without its scheme, or the code from a service's "Embed" button. */
function addressIn(pasted: string): URL | undefined {
  const text = /<iframe[^>]*?\ssrc=["']([^"']+)/i.exec(pasted)?.[1]?.replaceAll('&amp;', '&') ?? pasted;
  try {
    return new URL(text.trim().replace(/^(https?:)?(\/\/)?/i, 'https://'));
  } catch {
    return undefined;
  }
}

/** From "90", "90s" or "1m30s", in the query or the hash. */
function startSecondsOf({ searchParams, hash }: URL): number {
  const text = searchParams.get('t') ?? searchParams.get('start') ?? /^#t=(.*)/.exec(hash)?.[1] ?? '';
  const [, hours = 0, minutes = 0, seconds = 0] =
    /^(?:(\d{1,3})h)?(?:(\d{1,5})m)?(?:(\d{1,7})(?:\.\d+)?s?)?$/.exec(text) ?? [];
  return Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds);
}

function youTubeEmbed(url: URL): Embed | undefined {
  const { hostname, pathname, searchParams } = url;
  const path = hostname.endsWith('youtu.be') ? `/v${pathname}` : pathname;
  const id = /^\/(?:embed|shorts|live|v)\/([^/]+)\/?$/.exec(path)?.[1] ?? searchParams.get('v') ?? '';
  // These two are as long as a video's id, and stand for a playlist and a channel.
  if (!/^[\w-]{11}$/.test(id) || id === 'videoseries' || id === 'live_stream') return undefined;
  const start = startSecondsOf(url);
  return {
    service: 'YouTube',
    pageUrl: `https://www.youtube.com/watch?v=${id}${start ? `&t=${start}` : ''}`,
    playerUrl: `https://www.youtube-nocookie.com/embed/${id}?autoplay=1&playsinline=1&rel=0${start ? `&start=${start}` : ''}`,
    isUpright: path.startsWith('/shorts/'),
  };
}

const VIMEO_PATH =
  /^\/(?:video\/|manage\/videos\/|channels\/[^/]+\/|(?:groups|showcase|album)\/[^/]+\/videos?\/)?(\d+)(?:\/([\da-f]+))?\/?$/;

function vimeoEmbed(url: URL): Embed | undefined {
  const [, id, keyInPath] = VIMEO_PATH.exec(url.pathname) ?? [];
  if (!id) return undefined;
  // An unlisted video plays only with its key.
  const key = keyInPath ?? /^[\da-f]+$/.exec(url.searchParams.get('h') ?? '')?.[0];
  const start = startSecondsOf(url);
  const hash = start ? `#t=${start}s` : '';
  return {
    service: 'Vimeo',
    pageUrl: `https://vimeo.com/${id}${key ? `/${key}` : ''}${hash}`,
    playerUrl: `https://player.vimeo.com/video/${id}?${key ? `h=${key}&` : ''}autoplay=1&dnt=1${hash}`,
    isUpright: false,
  };
}

/** Undefined unless the text names one video on YouTube or Vimeo. */
export function embedOf(pasted: string): Embed | undefined {
  const url = addressIn(pasted);
  const site = url?.hostname.replace(/^(www|m|music|player)\./, '') ?? '';
  if (url && ['youtube.com', 'youtu.be', 'youtube-nocookie.com'].includes(site)) return youTubeEmbed(url);
  return url && site === 'vimeo.com' ? vimeoEmbed(url) : undefined;
}
