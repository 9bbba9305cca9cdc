import { dirname, join } from 'node:path'
import type { PluginOption, UserConfig } from 'vite'
import { readAddresses, type Addresses } from './addresses.ts'
import { BUILD_TARGETS } from './browser-floor.ts'
import { contentReaderPlugin } from './content-reader-plugin.ts'
import { directoryPlugin } from './directory-plugin.ts'
import { fileListPlugin } from './file-list-plugin.ts'
import { chunkFileNames, WORKER_OUTPUT } from './file-readers.ts'
import { folderPlugin, type DataFolder } from './folder-plugin.ts'
import { headPlugin } from './head-plugin.ts'
import { materialChunkPlugin, type Joined } from './material-chunk.ts'
import { noticesPlugin, workerNoticesPlugin } from './notices-plugin.ts'
import { picturesPlugin } from './pictures-plugin.ts'
import type { PreloadOptions } from './preloads.ts'
import { pwaPlugins } from './pwa.ts'
import { shadersPlugin, type Shader } from './shaders-plugin.ts'
import { PORTAL_ID, readSite, readVersion, TEACHER_HOST_ID, TEACHER_ID } from './site.ts'
import { threePlugin } from './three-plugin.ts'
import {
  WORD_PICTURES_NOTICE,
  wordPicturesPlugin,
  type WordPictures,
} from './word-pictures-plugin.ts'

export interface SiteOptions extends PreloadOptions {
  /** For a project of its own, with no portal or other site in the folders beside it. */
  standsAlone?: boolean
  /** HTML files beside `index.html`, such as `maker/index.html`. */
  pages?: readonly string[]
  /** Modules that a link to a list or lesson fetches as one file. */
  joinedForMaterial?: Joined
  /** With that, keeps the scene in one file. What it shares with later files would be split off, and compress less well. */
  wholeScene?: boolean
  /** Those of three's shaders that the game uses. With this, the build leaves out the rest. */
  shaders?: readonly Shader[]
  /** Notice files, from the app's folder, for licensed things that are not imported packages. */
  notices?: readonly string[]
  /** For a site that shows the pictures of word lists and lessons. */
  wordPictures?: WordPictures
  /** Lets files be opened offline from the first visit. Otherwise each reader is kept once used. */
  precacheFileReaders?: boolean
  /** Lets the page's policy compile WebAssembly. */
  webAssembly?: boolean
  folders?: readonly DataFolder[]
  /** A module that exports `readContent`, for a game that lets hosts add content of its own kind. */
  contentReader?: string
  plugins?: readonly PluginOption[]
}

/** three alone is past the default. The budgets are checked by a browser test. */
const CHUNK_WARNING_KB = 800

/** The Vite configuration of the app in the working directory, described by its `site.json`. */
export function defineSite(options: SiteOptions = {}): UserConfig {
  const { pages = [], notices = [], wordPictures, plugins = [] } = options
  const folder = process.cwd()
  const site = readSite(folder)
  const addresses: Addresses = options.standsAlone ? new Map() : readAddresses(dirname(folder))
  const identity = {
    id: site.id,
    title: site.title,
    version: readVersion(folder),
    // The page's directory names the portal, so that a game can be set apart with no rebuild.
    portalUrl: '',
    // The game that carries a copy of the teachers' site may be hosted alone.
    teacherUrl:
      addresses.get(TEACHER_ID) ?? `${site.id === TEACHER_HOST_ID ? '' : '../'}${TEACHER_ID}/`,
  }
  return {
    base: './',
    appType: 'mpa',
    define: { SITE: JSON.stringify(identity) },
    oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
    build: {
      target: BUILD_TARGETS,
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      chunkSizeWarningLimit: CHUNK_WARNING_KB,
      rolldownOptions: {
        input: ['index.html', ...pages].map((page) => join(folder, page)),
        output: { chunkFileNames },
      },
    },
    worker: {
      format: 'es',
      plugins: () => [workerNoticesPlugin()],
      rolldownOptions: { output: WORKER_OUTPUT },
    },
    plugins: [
      ...plugins,
      options.folders?.map(folderPlugin),
      threePlugin(),
      options.shaders && shadersPlugin(options.shaders),
      options.joinedForMaterial &&
        materialChunkPlugin(folder, options.joinedForMaterial, options.wholeScene),
      headPlugin({ ...options, site, address: addresses.get(site.id) }),
      !options.standsAlone && directoryPlugin(site),
      picturesPlugin(folder),
      ![PORTAL_ID, TEACHER_ID].includes(site.id) && fileListPlugin(folder),
      wordPictures && wordPicturesPlugin(wordPictures),
      noticesPlugin(folder, wordPictures ? [...notices, WORD_PICTURES_NOTICE] : notices),
      pwaPlugins(site, options),
      options.contentReader ? contentReaderPlugin(folder, options.contentReader) : [],
    ],
  }
}
