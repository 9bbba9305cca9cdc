import { readdirSync, readFileSync, statSync } from 'node:fs'
import { basename, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { onlyArgument, UsageError, type Command } from '../command.ts'
import { slugOf } from '../config/addresses.ts'
import { fillTemplate, isGameId, titleOf } from '../template.ts'
import { writeFiles } from '../write-files.ts'

export const newGame: Command = {
  usage: 'new DIR [--title TITLE]',
  summary: 'Writes a small game to DIR, as a project of its own on the published packages.',
  async run(args, { print, templatePath }) {
    const options = { title: { type: 'string' } } as const
    const { positionals, values } = parseArgs({ args, allowPositionals: true, options })
    const folder = resolve(onlyArgument(positionals, 'folder'))
    const id = slugOf(basename(folder))
    if (!isGameId(id)) {
      throw new UsageError('The folder’s name must start with a letter, as "word-ladder" does.')
    }
    const stats = statSync(folder, { throwIfNoEntry: false })
    if (stats && (!stats.isDirectory() || readdirSync(folder).some((name) => name !== '.git'))) {
      throw new Error(`${folder} is not an empty folder. Choose a new one.`)
    }
    const template = JSON.parse(readFileSync(templatePath, 'utf8'))
    writeFiles(folder, fillTemplate(template, id, values.title?.trim() || titleOf(id)))
    print(`Wrote ${folder}. In it, run "npm install" and then "npm run dev".`)
  },
}
