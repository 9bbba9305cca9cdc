import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { createDefinitions, type Definitions } from '../definitions/definitions.ts'
import { type Dictionary, loadDictionary } from './dictionary.ts'

export const dictionaryPath = fileURLToPath(new URL('../../data/english-v1.dawg', import.meta.url))

/** The folder of definition shards, for a site to copy and serve. */
export const definitionsFolder = fileURLToPath(new URL('../../data/definitions', import.meta.url))

export async function readDictionary(): Promise<Dictionary> {
  return loadDictionary(await readFile(dictionaryPath))
}

export function readDefinitions(): Definitions {
  return createDefinitions(async (file) =>
    JSON.parse(await readFile(join(definitionsFolder, file), 'utf8')),
  )
}
