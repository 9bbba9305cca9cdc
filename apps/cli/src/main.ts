#!/usr/bin/env node
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { run } from './run.ts'

// This file runs as apps/cli/dist/lexicade.js, in a checkout and once installed.
const appsFolder = join(import.meta.dirname, '../..')
const manifest: { version: string } = JSON.parse(
  readFileSync(join(appsFolder, '../package.json'), 'utf8'),
)

process.exitCode = await run(process.argv.slice(2), {
  appsFolder,
  dictionaryPath: join(import.meta.dirname, 'dictionary.dawg'),
  templatePath: join(import.meta.dirname, 'project-template.json'),
  version: manifest.version,
  print: console.log,
  warn: console.error,
})
