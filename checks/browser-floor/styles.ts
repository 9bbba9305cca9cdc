import type { Identifier } from '@mdn/browser-compat-data/types'
import { parse, walk, type CssNode } from 'css-tree'
import { childrenOf, css, isAboveFloor } from './support.ts'

/** Where these are ignored, a page is a little less polished and nothing else. */
const COSMETIC = new Set([
  'text-wrap',
  'scrollbar-width',
  'overscroll-behavior',
  '@page',
  'cursor',
  'resize',
  'print-color-adjust',
])
/** One browser's own, which the others pass over. */
const PREFIXED = /^:?-(webkit|moz)-/

const UNIT_GROUPS = {
  container_query_length_units: /^cq/,
  viewport_percentage_units_dynamic: /^dv/,
  viewport_percentage_units_large: /^lv/,
  viewport_percentage_units_small: /^sv/,
}

const { types, properties, selectors, 'at-rules': atRules } = css
const FUNCTIONS = new Map<string, Identifier>([
  ...childrenOf(types['easing-function']).map(([name, each]) => [
    name.replace('-function', ''),
    each,
  ]),
  ...[types.gradient, types.image, types['basic-shape'], types.color, types].flatMap(childrenOf),
])

function featuresOf(node: CssNode, property: string): Record<string, Identifier | undefined> {
  switch (node.type) {
    case 'Atrule':
      return { [`@${node.name}`]: atRules[node.name] }
    case 'Declaration':
      return { [node.property]: properties[node.property] }
    case 'Identifier':
      return { [`${property}: ${node.name}`]: properties[property]?.[node.name] }
    case 'Function':
      return { [`${node.name}()`]: FUNCTIONS.get(node.name) }
    case 'PseudoClassSelector':
    case 'PseudoElementSelector':
      return { [`:${node.name}`]: selectors[node.name] }
    case 'NestingSelector':
      return { nesting: selectors.nesting }
    case 'FeatureRange':
      return { 'a media range': atRules.media.range_syntax }
    // The build writes `width < 9px` with `not`, which media queries gained together with ranges.
    case 'Condition': {
      const isLogical = node.children.some(
        (child) => child.type === 'Identifier' && child.name !== 'and',
      )
      return isLogical ? { 'logic in a media query': atRules.media.or_syntax } : {}
    }
    case 'Nth':
      return node.selector ? { ':nth-child(of)': selectors['nth-child'].of_syntax } : {}
    case 'Dimension': {
      const [group] = Object.entries(UNIT_GROUPS).find(([, units]) => units.test(node.unit)) ?? []
      return { [node.unit]: types.length[group ?? node.unit] }
    }
    default:
      return {}
  }
}

/** What a built style sheet needs beyond the floor. Anything inside `@supports` is optional. */
export function findNewerStyles(source: string): string[] {
  const found = new Set<string>()
  walk(parse(source, { parseCustomProperty: true }), function (node) {
    if (node.type === 'Atrule' && node.name === 'supports') return walk.skip
    for (const [name, feature] of Object.entries(
      featuresOf(node, this.declaration?.property ?? ''),
    )) {
      if (COSMETIC.has(name) || PREFIXED.test(name)) return walk.skip
      if (isAboveFloor(feature, true)) found.add(name)
    }
    return undefined
  })
  return [...found]
}
