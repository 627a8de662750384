/**
 * What a package or a file of ours names although the oldest browsers lack it. Each use has been read, and either tests
 * for the feature first or is on a path that the site never takes. Read a new one before adding it.
 */
export const GUARDED = {
  '@radix-ui/react-focus-scope': ['api.Element.checkVisibility'],
  axios: ['api.Window.cookieStore', 'api.Window.setImmediate', 'javascript.builtins.Error.captureStackTrace'],
  i18next: ['javascript.builtins.Intl.Locale.getTextInfo'],
  jose: [
    // Only for a compressed message, and for a key that cannot be exported.
    'api.CompressionStream',
    'api.SubtleCrypto.getPublicKey',
    'javascript.builtins.Error.captureStackTrace',
    'javascript.builtins.Uint8Array.fromBase64',
    'javascript.builtins.Uint8Array.toBase64',
  ],
  'prosemirror-view': [
    'api.Document.caretPositionFromPoint',
    'api.Document.caretRangeFromPoint',
    'api.Selection.getComposedRanges',
    'api.trustedTypes',
    'javascript.builtins.Intl.Segmenter',
  ],
  react: ['api.reportError'],
  'react-dom': [
    // Only for a <ViewTransition>, and inside a `try`.
    'api.Document.startViewTransition',
    'api.Navigator.connection',
    'api.Window.navigation',
    'api.reportError',
  ],
  scheduler: ['api.Window.setImmediate'],
  // Safari on a desktop has no touch events, and sends none.
  'src/client/features/accounts/header/menu-sheet.ts': ['api.TouchEvent.touches', 'api.TouchList.length'],
  'src/client/features/games/play/game-frame.tsx': [
    'api.Document.fullscreenEnabled',
    'api.Element.requestFullscreen',
  ],
  'src/client/features/protection/reality-check-modal.tsx': [
    'api.Document.exitFullscreen',
    'api.Document.fullscreenElement',
  ],
  'src/client/ui/use-back-button.ts': ['api.CloseWatcher'],
  'src/shared/forms/comment.ts': [
    'javascript.builtins.Intl.Segmenter',
    'javascript.builtins.Intl.Segmenter.segment',
  ],
};
