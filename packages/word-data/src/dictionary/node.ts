import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { createDefinitions, type Definitions } from '../definitions/definitions.ts'
import { type Dictionary, loadDictionary } from './dictionary.ts'

const dataPath = (name: string): string =>
  fileURLToPath(new URL(`../../data/${name}`, import.meta.url))

export const DICTIONARY_PATHS = {
  'english-v1': dataPath('english-v1.dawg'),
  'english-v2': dataPath('english-v2.dawg'),
  'english-v2-common': dataPath('english-v2-common.dawg'),
}

export type DictionaryName = keyof typeof DICTIONARY_PATHS

/** The path of `english-v1`. */
export const dictionaryPath = DICTIONARY_PATHS['english-v1']

/** The folder of definition shards, for a site to copy and serve. */
export const definitionsFolder = dataPath('definitions')

export async function readDictionary(name: DictionaryName = 'english-v1'): Promise<Dictionary> {
  return loadDictionary(await readFile(DICTIONARY_PATHS[name]))
}

export function readDefinitions(): Definitions {
  return createDefinitions(async (file) =>
    JSON.parse(await readFile(join(definitionsFolder, file), 'utf8')),
  )
}
