import { join } from 'node:path'
import { normalizePath, type Plugin, type Rolldown } from 'vite'

const MATERIAL_PAGE = /\/((?:list|lesson)-page)\.tsx$/
const SCENE = /\/view\/scene\.ts$/
/** Importing one of these would start its page. */
const PAGE_ITSELF = /\.html$|\/main\.tsx$/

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

function nameChunks(context: Context, homePage: string, joined: RegExp): Map<string, string> {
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
  for (const page of ids.filter((id) => MATERIAL_PAGE.test(id))) {
    for (const id of importedBy(context, [page])) {
      const isOwn = !atStart.has(id) && !inScene.has(id)
      if (isOwn && joined.test(id)) names.set(id, `${MATERIAL_PAGE.exec(page)?.[1]}-parts`)
    }
  }
  return names
}

/**
 * Of the modules that a game loads for a teacher's material alone, puts those that match `joined` in one
 * file. Those that a dialog shares would each be a file of their own, and a browser asks for only six at a time.
 */
export function materialChunkPlugin(folder: string, joined: RegExp): Plugin {
  let names = new Map<string, string>()
  const groups = [{ name: (id: string) => names.get(id), includeDependenciesRecursively: false }]
  return {
    name: 'lexicade:material-chunk',
    apply: 'build',
    config: () => ({ build: { rolldownOptions: { output: { codeSplitting: { groups } } } } }),
    buildEnd() {
      names = nameChunks(this, normalizePath(join(folder, 'index.html')), joined)
    },
  }
}
