// Prints, as JSON, the sites that differ from a commit: `tsx scripts/changed-sites.ts <commit>`.
// With no commit, or an unknown one, it prints them all.
import { execFileSync, spawnSync } from 'node:child_process'
import { readAddresses } from '../packages/config/src/addresses.ts'
import { listSiteIds, PORTAL_ID, TEACHER_HOST_ID, TEACHER_ID } from '../packages/config/src/site.ts'

/** Every site names and links the games. */
const DIRECTORY_FILES = ['apps/*/site.json', 'apps/portal/games.json']
/** The files of a game that the portal shows. */
const CARD_FILES = ['apps/*/public/icon.svg', 'apps/*/pictures/card.webp']

const succeeds = (...args: string[]): boolean => spawnSync('git', args).status === 0

function changedSince(commit: string, ids: string[]): string[] {
  if (!succeeds('diff', '--quiet', commit, '--', ...DIRECTORY_FILES)) return ids
  const args = ['run', 'build', `--filter=...[${commit}]`, '--dry-run=json']
  const plan: { packages: string[] } = JSON.parse(
    execFileSync('turbo', args, { encoding: 'utf8', maxBuffer: Infinity }),
  )
  const haveCardsChanged = !succeeds('diff', '--quiet', commit, '--', ...CARD_FILES)
  const changed = new Set(ids.filter((id) => plan.packages.includes(`@lexicade/${id}`)))
  if (haveCardsChanged) changed.add(PORTAL_ID)
  if (changed.has(TEACHER_ID)) changed.add(TEACHER_HOST_ID)
  return ids.filter((id) => changed.has(id))
}

/** Unless it is given an address of its own, the teachers' site goes out inside another. */
function isDeployedAlone(id: string): boolean {
  const addresses = readAddresses('apps')
  const inside = (host: string): string => `${addresses.get(host)}${TEACHER_ID}/`
  const address = addresses.get(id)
  return (
    id !== TEACHER_ID || ![undefined, inside(PORTAL_ID), inside(TEACHER_HOST_ID)].includes(address)
  )
}

const [commit = ''] = process.argv.slice(2)
const ids = listSiteIds('apps')
const isKnown = succeeds('rev-parse', '--verify', '--quiet', `${commit}^{commit}`)
console.log(JSON.stringify((isKnown ? changedSince(commit, ids) : ids).filter(isDeployedAlone)))
