import {
  BASE_MARK,
  INDEX_FILE,
  MAX_SENSES,
  SENSE_SEPARATOR,
  shardFile,
  TEXT_MARK,
} from '../src/definitions/shard.ts'
import type { Entries, ShownSense } from './learner-entries.ts'

const SHARD_BYTES = 12_000

function writeEntry(word: string, entries: Entries): string {
  const shown = (of: string): ShownSense[] => entries.get(of)?.slice(0, MAX_SENSES) ?? []
  const stored = shown(word).map(({ base, part, text }) => {
    if (base === word) return `${part}${TEXT_MARK}${text}`
    // A bare pointer stands for all the senses that the base shows in that part of speech.
    const textsIn = (senses: ShownSense[] = []): string =>
      senses
        .flatMap((sense) => (sense.base === base && sense.part === part ? sense.text : []))
        .join()
    const pointer = `${part}${BASE_MARK}${base}`
    const baseShowsThem = textsIn(shown(base)) === textsIn(entries.get(word))
    return baseShowsThem ? pointer : `${pointer}${TEXT_MARK}${text}`
  })
  return [...new Set(stored)].join(SENSE_SEPARATOR)
}

/** The contents of the definitions folder, by file name. */
export function buildShards(entries: Entries): Map<string, string> {
  const shards = new Map<string, string[]>()
  let members: string[] = []
  let bytes = Infinity
  for (const word of [...entries.keys()].toSorted()) {
    if (bytes >= SHARD_BYTES) {
      members = []
      bytes = 0
      shards.set(word, members)
    }
    const member = `"${word}":${JSON.stringify(writeEntry(word, entries))}`
    members.push(member)
    bytes += member.length
  }
  return new Map([
    [INDEX_FILE, `${JSON.stringify([...shards.keys()])}\n`],
    ...[...shards].map(([start, lines]) => [shardFile(start), `{${lines.join(',\n')}}\n`] as const),
  ])
}
