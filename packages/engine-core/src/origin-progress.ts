// Moves the progress of the games on this origin from any one page, which knows none of their formats.
import * as v from 'valibot'
import { arrivalsFormat, readArrivals } from './arrivals.ts'
import { dropBackups } from './backups.ts'
import { InputError } from './input-error.ts'
import { arrivalsKeyOf, backupKeyOf, saveKey } from './save-key.ts'
import { summaryFormat, type Summary } from './summary-format.ts'
import type { Progress } from './transfer.ts'
import { openEnvelope, parseJson } from './versioned.ts'

/** By game and then by name, the copies of each save. */
export type GamesProgress = NonNullable<Progress['others']>

const SAVE_KEY = /^lexicade:([\w-]+):([\w-]+)(?::arrivals)?$/
/** A teacher's work holds pupils' names and marks, so it moves only in a backup. */
const TEACHERS_SAVE = /^teacher(?:-|$)/

const envelopeSchema = v.looseObject({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) })
const isEnvelope = (value: unknown): boolean => v.is(envelopeSchema, value)
const isPlayersSave = (app: string, name: string): boolean =>
  SAVE_KEY.test(saveKey(app, name)) && !TEACHERS_SAVE.test(app) && !TEACHERS_SAVE.test(name)

function storedSaves(storage: Storage): [app: string, name: string][] {
  const keys = Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? '')
  return keys.flatMap((key): [string, string][] => {
    const [, app, name] = SAVE_KEY.exec(key) ?? []
    return app && name && isPlayersSave(app, name) ? [[app, name]] : []
  })
}

/** A save that is cut short gives way to its backup, as it would in its game. */
const readStored = (storage: Storage, key: string): unknown =>
  [key, backupKeyOf(key)].map((each) => parseJson(storage.getItem(each) ?? '')).find(isEnvelope)

function openSummary(envelope: unknown): Summary | undefined {
  const opened = openEnvelope(summaryFormat, envelope)
  return opened.status === 'ok' ? opened.data : undefined
}

/** The games that have saved anything on this origin. */
export const listStoredGames = (storage: Storage): string[] => [
  ...new Set(storedSaves(storage).map(([app]) => app)),
]

/** What every game but `exceptApp` has stored, and what still waits for it. */
export function exportGames(storage: Storage, exceptApp?: string): GamesProgress {
  const saves = storedSaves(storage)
  const games = listStoredGames(storage).map((app) => {
    const summary = openSummary(readStored(storage, saveKey(app, summaryFormat.name)))
    const deviceSaves = summary?.deviceSaves ?? ['settings']
    const names = saves.flatMap(([owner, name]) =>
      owner === app && !deviceSaves.includes(name) ? [name] : [],
    )
    const copies = names.map((name) => {
      const key = saveKey(app, name)
      return [name, [readStored(storage, key), ...readArrivals(storage, key)].filter(isEnvelope)]
    })
    return [app, Object.fromEntries(copies)] as const
  })
  return Object.fromEntries(games.filter(([app, held]) => app !== exceptApp && holdsSaves(held)))
}

const holdsSaves = (saves: object): boolean =>
  Object.keys(saves).some((name) => name !== summaryFormat.name)

/** Every game in a file or link, the one that wrote it included. A damaged one is an `InputError`. */
export function gamesIn({ app, saves, others }: Progress): GamesProgress {
  const own = Object.entries(saves).map(([name, envelope]) => [name, [envelope]])
  const all: GamesProgress = { ...others, [app]: Object.fromEntries(own) }
  const games = Object.entries(all).map(([id, held]) => {
    const kept = Object.entries(held).filter(([name]) => isPlayersSave(id, name))
    if (!kept.every(([, copies]) => copies.every(isEnvelope))) {
      throw new InputError('This progress is damaged, so nothing was changed.')
    }
    return [id, Object.fromEntries(kept)] as const
  })
  return Object.fromEntries(games.filter(([, held]) => holdsSaves(held)))
}

/** A stand-in for the portal to show, until the game opens and writes its own. */
function joinSummaries(mine: Summary, theirs: Summary): Summary {
  const { resume, resumeAt } = mine.resume ? mine : theirs
  const [daily] = [mine.daily, theirs.daily]
    .filter((each) => each !== undefined)
    .sort((a, b) => b.date.localeCompare(a.date) || b.streak - a.streak)
  const results = (mine.results ?? theirs.results) && { ...theirs.results, ...mine.results }
  return { ...theirs, ...mine, resume, resumeAt, daily, results }
}

/** Leaves saves for their game to merge when it next opens. It throws if storage has no room. */
export function deliver(storage: Storage, app: string, saves: GamesProgress[string]): void {
  function store(key: string, version: number, data: unknown): void {
    const text = JSON.stringify({ version, data })
    try {
      storage.setItem(key, text)
    } catch {
      dropBackups(storage)
      storage.setItem(key, text)
    }
  }

  // The summary first, as a game that is open in another tab will write a truer one after it.
  const { [summaryFormat.name]: summaries, ...rest } = saves
  const summaryKey = saveKey(app, summaryFormat.name)
  const stored = readStored(storage, summaryKey)
  const [mine, theirs] = [stored ? openSummary(stored) : {}, openSummary(summaries?.[0])]
  if (mine && theirs) store(summaryKey, summaryFormat.version, joinSummaries(mine, theirs))

  for (const [name, copies] of Object.entries(rest)) {
    const key = saveKey(app, name)
    const texts = [...readArrivals(storage, key), ...copies].map((copy) => JSON.stringify(copy))
    store(arrivalsKeyOf(key), arrivalsFormat.version, [...new Set(texts)].map(parseJson))
  }
}
