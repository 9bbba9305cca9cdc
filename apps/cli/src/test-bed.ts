import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { DICTIONARY_PATHS } from '@lexicade/word-data/node'
import { onTestFinished } from 'vitest'
import { run } from './run.ts'
import { writeFiles } from './write-files.ts'

export const GAME_SCRIPT = 'console.log("play");'.repeat(500)

const BUILT_APPS = {
  'apps/portal/site.json': '{}',
  'apps/portal/dist/index.html': 'portal',
  'apps/chess/site.json': '{}',
  'apps/chess/dist/index.html': 'chess',
  'apps/chess/dist/assets/game-1a2b.js': GAME_SCRIPT,
  'apps/chess/dist/assets/music-1a2b.mp3': 'music',
  'apps/chess/dist/manifest.webmanifest': '{}',
}

export interface TestBed {
  folder: string
  write(path: string, content: string | Uint8Array): string
  lexicade(...args: string[]): Promise<{ status: number; out: string; err: string }>
}

/** For tests: a temporary folder with two built sites, and the command pointed at it. */
export function createTestBed(): TestBed {
  const folder = mkdtempSync(join(tmpdir(), 'lexicade-'))
  const servers = new AbortController()
  onTestFinished(() => {
    servers.abort()
    rmSync(folder, { recursive: true })
  })
  const bed: TestBed = {
    folder,
    write(path, content) {
      writeFiles(folder, [[path, content]])
      return join(folder, path)
    },
    async lexicade(...args) {
      const [out, err]: [string[], string[]] = [[], []]
      const status = await run(args, {
        appsFolder: join(folder, 'apps'),
        dictionaryPath: DICTIONARY_PATHS['english-v2'],
        templatePath: join(folder, 'template.json'),
        version: '1.2.3',
        print: (line) => out.push(line),
        warn: (line) => err.push(line),
        signal: servers.signal,
      })
      return { status, out: out.join('\n'), err: err.join('\n') }
    },
  }
  for (const [path, content] of Object.entries(BUILT_APPS)) bed.write(path, content)
  return bed
}
