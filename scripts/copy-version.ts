// The workspace's root is what installs as `lexicade`, and changesets versions only the packages below it.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { readVersion } from '../packages/config/src/site.ts'

const root = join(import.meta.dirname, '..')
const path = join(root, 'package.json')
const manifest: object = JSON.parse(readFileSync(path, 'utf8'))
const version = readVersion(join(root, 'apps/cli'))
writeFileSync(path, `${JSON.stringify({ ...manifest, version }, null, 2)}\n`)
