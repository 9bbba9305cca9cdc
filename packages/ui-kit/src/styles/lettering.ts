/** The typeface of `--font` in `tokens.css`, for text that is painted on a canvas. */
const FAMILY = '"M PLUS Rounded 1c", ui-rounded, system-ui, sans-serif'
/** Text whose first letter is Hebrew, Arabic or a neighbour of theirs. */
const RIGHT_TO_LEFT = /^\P{L}*[\u0590-\u08ff]/u

/** For a canvas context's `font`. */
export function fontOf(size: number): string {
  return `800 ${size}px ${FAMILY}`
}

/** Fetches the font files that `text` needs. If they fail, painting goes ahead in a fallback. */
export async function loadLettering(text = 'A'): Promise<void> {
  await document.fonts.load(fontOf(16), text).catch(() => [])
}

/** For a canvas context's `direction`. */
export function directionOf(text: string): CanvasDirection {
  return RIGHT_TO_LEFT.test(text) ? 'rtl' : 'ltr'
}
