import { createHash } from 'node:crypto'
import { parse } from 'node:path'
import type { ContentFile } from './read-config.ts'
import type { Content } from './read-content.ts'
import { MAX_ADDRESS_LENGTH } from './schema.ts'

const MAX_SUFFIX_LENGTH = 20

/** `base` is its file's address, with which its own starts. */
export type Item = Content & { address: string; base: string; file: string }

/** By address: the address of the file that gave it, and a digest of each part of what it opened. */
export type Ledger = Record<string, { base: string; parts: string[] }>

const digest = (text: string): string =>
  createHash('sha256').update(text.normalize().toLowerCase()).digest('hex').slice(0, 5)

/** Small Latin letters, digits and hyphens, which any keyboard types and any host serves. */
export function slugOf(text: string, limit = MAX_ADDRESS_LENGTH): string {
  const bare = text
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll('ß', 'ss')
    .replace(/[\p{M}'’]/gu, '')
  const slug = bare.match(/[a-z\d]+/g)?.join('-') ?? ''
  const isLatin = !/[^\P{L}\p{Script=Latin}]/u.test(bare)
  if (!isLatin || !slug) return digest(text)
  return slug.slice(0, limit).replace(/-$/, '')
}

/** The address that each item had before, if most of it is unchanged. The closest claim first. */
function findFormer(items: readonly Content[], base: string, ledger: Ledger): string[] {
  const former = Object.entries(ledger).filter(([, entry]) => entry.base === base)
  const pairs = items.flatMap((item, at) => {
    const own = new Set(item.parts.map(digest))
    return former.map(([address, { parts }]) => {
      const shared = parts.filter((part) => own.has(part)).length
      return { at, address, likeness: shared / Math.max(1, Math.min(own.size, parts.length)) }
    })
  })
  const addresses: string[] = []
  for (const { at, address, likeness } of pairs.sort((a, b) => b.likeness - a.likeness)) {
    if (likeness >= 0.5 && !addresses[at] && !addresses.includes(address)) addresses[at] = address
  }
  return addresses
}

/** The items of a file that holds several are told apart by their titles, or else by a number. */
function addressItems({ file, content, ...entry }: ContentFile, ledger: Ledger): Item[] {
  const { name } = parse(file)
  const base = entry.address ?? slugOf(name)
  const fileTitle = entry.title ?? name.replace(/[-_]+/g, ' ').replace(/^./, (a) => a.toUpperCase())
  const addresses = findFormer(content, base, ledger)
  const isTaken = (address: string): boolean => addresses.includes(address)
  let number = 0

  function nextNumbered(): string {
    // A number that has been given out is never given to something else.
    do number++
    while (isTaken(`${base}-${number}`) || Object.hasOwn(ledger, `${base}-${number}`))
    return `${base}-${number}`
  }

  return content.map((item, at) => {
    const isOnly = content.length === 1
    const named = isOnly ? base : item.title && `${base}-${slugOf(item.title, MAX_SUFFIX_LENGTH)}`
    const address = (addresses[at] ??= named && !isTaken(named) ? named : nextNumbered())
    const numbered = `${fileTitle} ${address.slice(base.length + 1)}`.trim()
    // A reader titles untitled material with its file's name, hyphens and all.
    const own = item.title !== name && item.title
    const title = (isOnly && entry.title) || own || numbered
    return {
      ...item,
      ...('material' in item && { material: { ...item.material, title } }),
      title,
      address,
      base,
      file,
    }
  })
}

/**
 * An address comes from a file's name, and never from its place in the list or from its words.
 * `before` keeps that of an item within a file while the file is edited or reordered.
 */
export function assignAddresses(
  files: readonly ContentFile[],
  before: Ledger,
): { items: Item[]; ledger: Ledger } {
  const ledger = { ...before }
  const items = new Map<string, Item>()
  for (const file of files) {
    for (const item of addressItems(file, before)) {
      const { address, base, parts } = item
      const other = items.get(address)?.file
      if (other === file.file) throw new Error(`${other} is in the content twice.`)
      if (other) {
        throw new Error(
          `${other} and ${file.file} would share the address "${address}". Give the newer one its own: { "file": "…", "address": "…" }.`,
        )
      }
      items.set(address, item)
      ledger[address] = { base, parts: [...new Set(parts.map(digest))] }
    }
  }
  return { items: [...items.values()], ledger }
}
