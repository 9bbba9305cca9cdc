import { createHash } from 'node:crypto'
import { findShortfall, MATERIAL_GAMES } from '@lexicade/classroom/fit/by-game'
import { HOSTED_LINKS_FILE } from '@lexicade/classroom/hosting'
import { isWordList, type Material } from '@lexicade/word-data/material'
import { materialFragment } from '@lexicade/word-data/material-link'
import { pictureUrl } from '@lexicade/word-data/pictures'
import { isOwnPicture } from '@lexicade/word-data/word-list'
import { TEACHER } from '../built-sites.ts'
import type { Item } from '../config/addresses.ts'
import { addHosting } from './page-data.ts'
import { addOffline, type Site } from './site.ts'

/** An item, with the games of this layout that play it. */
export interface PlacedItem extends Pick<Item, 'address' | 'title' | 'note'> {
  fragment: string
  games: Site[]
}

function findPlayers(item: Item, sites: readonly Site[], warn: (line: string) => void): Site[] {
  if (!('material' in item)) return sites.filter(({ id }) => id === item.game)
  return MATERIAL_GAMES.flatMap((game) => sites.filter(({ id }) => id === game)).filter(
    ({ id }) => {
      const { problem, leftOut } = findShortfall(id, item.material)
      if (problem && isWordList(item.material)) warn(`${item.file}: Not in ${id}. ${problem}`)
      for (const line of leftOut) warn(`${item.file}: Left out of ${id}: ${line}`)
      return !problem
    },
  )
}

/** Keeps its pictures offline. A link cannot hold a teacher's own, so they join the shipped ones. */
function placePictures(material: Material, sites: readonly Site[]): Material {
  function place<Part extends { picture?: string }>(part: Part): Part {
    const { picture = '' } = part
    const isOwn = isOwnPicture(picture)
    const name = isOwn
      ? `own-${createHash('sha256').update(picture).digest('hex').slice(0, 12)}`
      : picture
    const path = pictureUrl(name)
    if (!path) return part
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256" viewBox="0 0 256 256"><image width="256" height="256" href="${picture}"/></svg>`
    for (const site of sites) {
      if (isOwn) site.files.set(path, Buffer.from(svg))
      site.offline.add(path)
    }
    return { ...part, picture: name }
  }
  return isWordList(material)
    ? { ...material, entries: material.entries.map(place) }
    : { ...material, questions: material.questions.map(place) }
}

function offer(site: Site, items: readonly PlacedItem[]): void {
  if (items.length === 0) return
  addHosting(site, { content: items.map(({ address, title, note }) => ({ address, title, note })) })
  const links = Object.fromEntries(items.map(({ address, fragment }) => [address, fragment]))
  addOffline(site, HOSTED_LINKS_FILE, JSON.stringify(links))
}

/** Puts each item in its games' menus, and tells the teachers' site what pupils may hand in. */
export async function addContent(
  sites: readonly Site[],
  items: readonly Item[],
  warn: (line: string) => void,
): Promise<PlacedItem[]> {
  const teachers = sites.filter(({ id }) => id === TEACHER)
  const placed: PlacedItem[] = []
  const materials: PlacedItem[] = []
  for (const item of items) {
    const games = findPlayers(item, sites, warn)
    if (games.length === 0) {
      warn(`${item.file}: “${item.title}” was left out, as no game here plays it.`)
    } else if ('material' in item) {
      const fragment = await materialFragment(placePictures(item.material, [...games, ...teachers]))
      placed.push({ ...item, fragment, games })
      materials.push({ ...item, fragment, games })
    } else placed.push({ ...item, games })
  }
  for (const site of sites) {
    offer(
      site,
      site.id === TEACHER ? materials : placed.filter(({ games }) => games.includes(site)),
    )
  }
  return placed
}
