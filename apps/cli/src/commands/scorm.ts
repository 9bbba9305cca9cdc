import { existsSync } from 'node:fs'
import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { findShortfall, MATERIAL_GAMES } from '@lexicade/classroom/fit/by-game'
import { FILE_LIST, readSiteFiles } from '@lexicade/classroom/package-files'
import { writeScormPackage } from '@lexicade/classroom/scorm-package'
import { readMaterial } from '@lexicade/word-data/read-material'
import { errorCode, onlyArgument, UsageError, type Command } from '../command.ts'
import { CHOOSE_OPTION, readWithNotes } from '../reading-command.ts'

export const scorm: Command = {
  usage: 'scorm FILE --game NAME --out ZIP [--choose NAME=VALUE]...',
  summary: 'Writes a SCORM 1.2 package of one game with a word list or lesson, for an LMS.',
  async run(args, context) {
    const options = { ...CHOOSE_OPTION, game: { type: 'string' }, out: { type: 'string' } } as const
    const { positionals, values } = parseArgs({ args, allowPositionals: true, options })
    const { game = '', out, choose } = values
    const name = onlyArgument(positionals, 'file')
    if (!MATERIAL_GAMES.includes(game))
      throw new UsageError(`--game takes one of ${MATERIAL_GAMES.join(', ')}.`)
    if (!out) throw new UsageError('--out takes the name of the zip file to write.')
    const site = join(context.appsFolder, game, 'dist')
    if (!existsSync(join(site, FILE_LIST)))
      throw new Error(`${game} has not been built. Run "pnpm build".`)

    const { material } = await readWithNotes(readMaterial, name, choose, context)
    const { problem, leftOut } = findShortfall(game, material)
    if (problem) throw new Error(problem)
    for (const line of leftOut) context.warn(`Left out of ${game}: ${line}`)

    const read = (path: string): Promise<Uint8Array> => readFile(join(site, path))
    const zip = await writeScormPackage({
      material,
      game: await readSiteFiles(read),
      readPicture: read,
    })
    await writeFile(out, zip).catch((error: unknown) => {
      throw new Error(`${out} could not be written (${errorCode(error)}).`)
    })
    context.print(`Wrote ${out}`)
  },
}
