import type { Identifier } from '@mdn/browser-compat-data/types'
import { parseSync, Visitor } from 'vite'
import { api, childrenOf, isAboveFloor, javascript } from './support.ts'

/** three names WebXR throughout, but reaches it only in a headset. */
const isOnPages = ([name]: [string, Identifier]): boolean => !name.startsWith('XR')

const GLOBALS = new Map(
  [api.Window, api, javascript.builtins].flatMap(childrenOf).filter(isOnPages),
)

/**
 * Built code has no types, so a member is judged by its name: it is too new if every standard
 * member of that name is. Experiments are left out, as their names could be anyone's.
 */
function findNewerMembers(): Set<string> {
  const members = [
    ...GLOBALS.values(),
    ...childrenOf(javascript.builtins.Intl).map(([, each]) => each),
  ]
    .flatMap(childrenOf)
    .map(([name, member]) => ({ name: name.replace(/_static$/, ''), member }))
  const older = new Set(
    members.filter(({ member }) => !isAboveFloor(member)).map(({ name }) => name),
  )
  const isStandard = ({ __compat }: Identifier): boolean =>
    Boolean(__compat?.status?.standard_track && !__compat.status.experimental)
  return new Set(
    members
      .filter(({ name, member }) => !older.has(name) && isStandard(member))
      .map(({ name }) => name),
  )
}

const NEWER_MEMBERS = findNewerMembers()

/** What a site's built scripts use beyond the floor, such as `.toSorted` or `Object.groupBy`. */
export function findNewerScripts(sources: readonly string[]): string[] {
  const found = new Set<string>()
  const members = new Set<string>()
  const ownNames = new Set<string>()
  const define = ({ key }): void => void ownNames.add(key.name ?? key.value)
  const useGlobal = ({ name }): void => void (isAboveFloor(GLOBALS.get(name)) && found.add(name))

  const visitor = new Visitor({
    Property: define,
    MethodDefinition: define,
    PropertyDefinition: define,
    CallExpression: ({ callee }) => useGlobal(callee),
    NewExpression: ({ callee }) => useGlobal(callee),
    AssignmentExpression({ left }) {
      if (left.object?.type === 'ThisExpression') ownNames.add(left.property.name)
    },
    MemberExpression({ object, property, computed }) {
      if (computed) return
      useGlobal(object)
      const owner = GLOBALS.get(object.name)
      const feature = owner?.[`${property.name}_static`] ?? owner?.[property.name]
      if (!feature) members.add(property.name)
      else if (isAboveFloor(feature)) found.add(`${object.name}.${property.name}`)
    },
  })
  for (const source of sources) visitor.visit(parseSync('built.js', source).program)

  const borrowed = [...members].filter((name) => NEWER_MEMBERS.has(name) && !ownNames.has(name))
  return [...found, ...borrowed.map((name) => `.${name}`)]
}
