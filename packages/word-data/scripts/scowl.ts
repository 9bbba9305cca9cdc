import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

const SCOWL_FOLDER = '/usr/share/dict/scowl'
const LAST_FULL_LEVEL = 70
/** Level 80 holds the short words that word-game players know, and a great many long oddities. */
const GAME_LEVEL = 80
const LONGEST_GAME_WORD = 8
/** A second-choice spelling is playable, but is never the one to show a learner. */
const VARIANT_LEVEL = 50

const WORD_FILE = /^(?<dialect>\w+)-words\.(?<level>\d+)$/

function readWords(file: string): string[] {
  return readFileSync(join(SCOWL_FOLDER, file), 'utf8')
    .normalize('NFD')
    .replaceAll(/\p{Mark}/gu, '')
    .split('\n')
    .filter((word) => /^[a-z]+$/.test(word))
}

/** Every ordinary lower-case word with its SCOWL level: the lower, the more common. */
export function readScowlLevels(): Map<string, number> {
  if (!existsSync(SCOWL_FOLDER)) {
    throw new Error(`${SCOWL_FOLDER} is missing. Install Debian's "scowl" package (2020.12.07).`)
  }
  const levels = new Map<string, number>()
  for (const file of readdirSync(SCOWL_FOLDER)) {
    const { dialect, level: levelText } = WORD_FILE.exec(file)?.groups ?? {}
    const fileLevel = Number(levelText)
    if (dialect === undefined || dialect === 'variant_3' || fileLevel > GAME_LEVEL) continue
    const level = dialect.includes('variant') ? Math.max(fileLevel, VARIANT_LEVEL) : fileLevel
    for (const word of readWords(file)) {
      if (level > LAST_FULL_LEVEL && word.length > LONGEST_GAME_WORD) continue
      levels.set(word, Math.min(level, levels.get(word) ?? level))
    }
  }
  return levels
}
