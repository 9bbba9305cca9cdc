import { basename, dirname } from 'node:path'
import { listSiteIds, PORTAL_ID, TEACHER_HOST_ID, TEACHER_ID } from './site.ts'

const ADDRESSES_VARIABLE = 'LEXICADE_ADDRESSES'

/** Each site's public address, ending in a slash. Empty when the sites link by relative paths. */
export type Addresses = ReadonlyMap<string, string>

function refuse(problem: string): never {
  throw new Error(`${ADDRESSES_VARIABLE}: ${problem}`)
}

function folderUrl(id: string, address: string): string {
  const url = URL.canParse(address) ? new URL(address) : undefined
  if (!url || !['http:', 'https:'].includes(url.protocol)) {
    refuse(`the address of ${id} must start with https:// or http://, but is "${address}".`)
  }
  if (url.search || url.hash || url.username || url.password) {
    refuse(`the address of ${id} must be a plain folder, with no query, fragment or password.`)
  }
  return `${url.origin}${url.pathname.replace(/\/?$/, '/')}`
}

/**
 * Reads `name=address` pairs, separated by spaces, commas or lines. A site that is not named sits in
 * a folder below the portal, except that the teachers' site follows the game that carries its copy.
 */
export function parseAddresses(setting: string | undefined, ids: readonly string[]): Addresses {
  const named = new Map<string, string>()
  const pairs = (setting ?? '').replace(/\s*=\s*/g, '=').split(/[\s,]+/)
  for (const pair of pairs.filter(Boolean)) {
    const [, id = '', address = ''] =
      /^([^=]+)=(.*)$/.exec(pair) ?? refuse(`expected name=address, but found "${pair}".`)
    if (!ids.includes(id)) refuse(`"${id}" is not a site. The sites are ${ids.join(', ')}.`)
    if (named.has(id)) refuse(`${id} is named twice.`)
    named.set(id, folderUrl(id, address))
  }
  if (named.size === 0) return named
  const portal = named.get(PORTAL_ID) ?? refuse('name the portal too, so that games can link back.')
  const host = named.get(TEACHER_HOST_ID)
  if (host && !named.has(TEACHER_ID)) named.set(TEACHER_ID, `${host}${TEACHER_ID}/`)
  const addresses = new Map(ids.map((id) => [id, named.get(id) ?? `${portal}${id}/`]))
  if (new Set(addresses.values()).size < ids.length) refuse('two sites share one address.')
  return addresses
}

export function readAddresses(appsFolder: string): Addresses {
  return parseAddresses(process.env[ADDRESSES_VARIABLE], listSiteIds(appsFolder))
}

/** The link from the top of one site to another. */
export function linkBetween(addresses: Addresses, from: string, to: string): string {
  const up = from === PORTAL_ID ? '' : '../'
  return addresses.get(to) ?? (`${up}${to === PORTAL_ID ? '' : `${to}/`}` || './')
}

/** The links from the app in `folder` to every site, by id. */
export function linksFrom(folder: string): Record<string, string> {
  const addresses = readAddresses(dirname(folder))
  const ids = listSiteIds(dirname(folder))
  return Object.fromEntries(ids.map((id) => [id, linkBetween(addresses, basename(folder), id)]))
}
