import { join } from 'node:path'
import { normalizePath, type Plugin, type Rolldown } from 'vite'

const MATERIAL_PAGE = /\/((?:list|lesson)-page)\.tsx$/
const SCENE = /\/view\/scene\.ts$/
/** Importing one of these would start its page. */
const PAGE_ITSELF = /\.html$|\/main\.tsx$/

/** Every module of the material's page, or only those that dialogs and other pages use too. */
export type Joined = 'all' | 'shared'

type Context = Pick<Rolldown.PluginContext, 'getModuleIds' | 'getModuleInfo'>

function importedBy(context: Context, roots: string[], { laterToo = false } = {}): Set<string> {
  const found = new Set(roots)
  for (const id of found) {
    const { importedIds = [], dynamicallyImportedIds = [] } = context.getModuleInfo(id) ?? {}
    for (const each of [...importedIds, ...(laterToo ? dynamicallyImportedIds : [])])
      found.add(each)
  }
  return found
}

function nameChunks(
  context: Context,
  homePage: string,
  joined: Joined,
  wholeScene: boolean,
): Map<string, string> {
  const ids = [...context.getModuleIds()]
  const names = new Map<string, string>()
  // With any group, the bundler stops joining what a page starts with, so that is named too.
  const atStart = importedBy(context, [homePage])
  const otherPages = ids.filter((id) => id.endsWith('.html') && id !== homePage)
  const shared = importedBy(context, otherPages, { laterToo: true })
  for (const id of atStart)
    if (!PAGE_ITSELF.test(id)) names.set(id, shared.has(id) ? 'shell' : 'game')

  const inScene = importedBy(
    context,
    ids.filter((id) => SCENE.test(id)),
  )
  if (wholeScene) for (const id of inScene) if (!atStart.has(id)) names.set(id, 'scene')
  const loadedLater = ids.filter((id) => context.getModuleInfo(id)?.dynamicImporters.length)
  for (const page of ids.filter((id) => MATERIAL_PAGE.test(id))) {
    const others = [...otherPages, ...loadedLater].filter((id) => id !== page)
    const elsewhere = importedBy(context, others)
    for (const id of importedBy(context, [page])) {
      if (atStart.has(id) || inScene.has(id)) continue
      if (joined === 'all' || elsewhere.has(id))
        names.set(id, `${MATERIAL_PAGE.exec(page)?.[1]}-parts`)
    }
  }
  return names
}

/**
 * Joins modules that a game loads for a teacher's material into one file. Those that a dialog shares
 * would each be a file of their own, and a browser asks for only six at a time.
 */
export function materialChunkPlugin(folder: string, joined: Joined, wholeScene = false): Plugin {
  let names = new Map<string, string>()
  const groups = [{ name: (id: string) => names.get(id), includeDependenciesRecursively: false }]
  return {
    name: 'lexicade:material-chunk',
    apply: 'build',
    config: () => ({ build: { rolldownOptions: { output: { codeSplitting: { groups } } } } }),
    buildEnd() {
      names = nameChunks(this, normalizePath(join(folder, 'index.html')), joined, wholeScene)
    },
  }
}
