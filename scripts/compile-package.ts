// A package's `prepack`: compiles src/ to dist/, with types, and copies its styles and sounds.
import { execSync } from 'node:child_process'
import { cpSync, rmSync } from 'node:fs'

rmSync('dist', { recursive: true, force: true })
execSync('tsc -p tsconfig.build.json', { stdio: 'inherit' })
cpSync('src', 'dist', { recursive: true, filter: (path) => !/\.tsx?$|fixtures$/.test(path) })
