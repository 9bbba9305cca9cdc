/** The oldest browsers that the sites are built for. */
export const BROWSER_FLOOR = { chrome: '100', safari: '16.4' } as const

export const BUILD_TARGETS = Object.entries(BROWSER_FLOOR).map((entry) => entry.join(''))

/**
 * An ES5 expression that is true from the floor on. Chrome 100 brought `throwIfAborted`, Safari 16.4
 * `CompressionStream`, and Firefox 125 `Intl.Segmenter`.
 */
export const MEETS_FLOOR = `window.CompressionStream && Intl.Segmenter &&
  'throwIfAborted' in AbortSignal.prototype`

export const BELOW_FLOOR_MESSAGE =
  'This browser is too old for this page. Update it, or use another device. ' +
  `It needs Chrome ${BROWSER_FLOOR.chrome} or Safari ${BROWSER_FLOOR.safari} (iOS ${BROWSER_FLOOR.safari}), or later.`
