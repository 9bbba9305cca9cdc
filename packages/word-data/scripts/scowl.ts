import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { addS, possibleForms } from './inflect.ts'
import { readExactList } from './lists.ts'

const SCOWL_FOLDER = '/usr/share/dict/scowl'
/** Level 80 completes ENABLE, the list that word-game players know. Above it are only oddities. */
const GAME_LEVEL = 80

/** Words found only in other lists (variant spellings, regional slang) are never common. */
const MAIN_DIALECTS = new Set(['english', 'american', 'british', 'british_z'])
const OTHER_DIALECT_LEVEL = 50
const DOUBTFUL_SPELLINGS = 'variant_3'

const WORD_FILE = /^(?<dialect>\w+)-words\.(?<level>\d+)$/
const FAMILIAR_NAME_FILE = /-(?:upper|proper-names)\.(?:10|20|35|40|50)$/

function readEntries(file: string): string[] {
  return readFileSync(join(SCOWL_FOLDER, file), 'utf8')
    .normalize('NFD')
    .replaceAll(/\p{Mark}/gu, '')
    .split('\n')
}

function readAllLevels(): Map<string, number> {
  if (!existsSync(SCOWL_FOLDER)) {
    throw new Error(`${SCOWL_FOLDER} is missing. Install Debian's "scowl" package (2020.12.07).`)
  }
  const levels = new Map<string, number>()
  for (const file of readdirSync(SCOWL_FOLDER)) {
    const { dialect, level: levelText } = WORD_FILE.exec(file)?.groups ?? {}
    const fileLevel = Number(levelText)
    if (dialect === undefined || dialect === DOUBTFUL_SPELLINGS || fileLevel > GAME_LEVEL) continue
    const level = MAIN_DIALECTS.has(dialect) ? fileLevel : Math.max(fileLevel, OTHER_DIALECT_LEVEL)
    for (const word of readEntries(file)) {
      if (/^[a-z]+$/.test(word)) levels.set(word, Math.min(level, levels.get(word) ?? level))
    }
  }
  return levels
}

function readFamiliarNames(): Set<string> {
  const files = readdirSync(SCOWL_FOLDER).filter((file) => FAMILIAR_NAME_FILE.test(file))
  return new Set(files.flatMap(readEntries).map((name) => name.toLowerCase()))
}

/** The lower-case words that we take from SCOWL, each with its level: the lower, the more common. */
export function readScowlLevels(): Map<string, number> {
  const allLevels = readAllLevels()
  // Level 80 lists many names in lower case for an obscure meaning ("paris"); drop those.
  const names = readFamiliarNames()
  for (const word of readExactList('not-names')) names.delete(word)
  const droppedNames = [...names].filter((name) => allLevels.get(name) === GAME_LEVEL)
  const nameForms = new Set(droppedNames.flatMap((name) => [name, addS(name)]))

  const chosen = [...allLevels].filter(
    ([word, level]) => level < GAME_LEVEL || !nameForms.has(word),
  )
  const levels = new Map(chosen)
  // A player who is allowed a word expects its plural and tenses, even one that is also a name.
  for (const [word] of chosen) {
    for (const form of possibleForms(word, 'v')) {
      const level = allLevels.get(form)
      if (level !== undefined) levels.set(form, level)
    }
  }
  return levels
}
