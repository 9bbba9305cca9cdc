import compat from '@mdn/browser-compat-data' with { type: 'json' }
import type { CompatData, Identifier, SimpleSupportStatement } from '@mdn/browser-compat-data/types'
import { BROWSER_FLOOR } from '../../packages/config/src/browser-floor.ts'

/** MDN's record of when each browser gained each feature. */
export const { api, css, javascript } = compat as CompatData

const BROWSERS = [
  ['chrome', BROWSER_FLOOR.chrome],
  ['safari_ios', BROWSER_FLOOR.safari],
] as const

const versionOf = (text: string | false): number =>
  text ? Number.parseFloat(text.replace('≤', '')) : Infinity

function holdsAt(floor: number, support: SimpleSupportStatement): boolean {
  const isGone = versionOf(support.version_removed ?? false) <= floor
  return !support.flags && !isGone && versionOf(support.version_added) <= floor
}

/** Whether a browser at the floor lacks `feature`. A form with a prefix counts, as the build adds those to styles. */
export function isAboveFloor(feature: Identifier | undefined, allowPrefix = false): boolean {
  const support = feature?.__compat?.support
  if (!support) return false
  return BROWSERS.some(([browser, floor]) => {
    const forms = [support[browser] ?? []].flat()
    const usable = forms.filter((form) => allowPrefix || !(form.prefix ?? form.alternative_name))
    return !usable.some((form) => holdsAt(Number(floor), form))
  })
}

export function childrenOf(feature: Identifier): [name: string, child: Identifier][] {
  return Object.entries(feature).filter(([name]) => name !== '__compat')
}
