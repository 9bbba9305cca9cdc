import { writeFileSync } from 'node:fs'
import { icons } from '@iconify-json/fluent-emoji-flat'
import { PICTURE_NAMES } from '@lexicade/word-data/pictures'

for (const name of PICTURE_NAMES) {
  const body = icons.icons[name]?.body
  if (!body) throw new Error(`Fluent Emoji has no picture named “${name}”.`)
  const viewBox = `0 0 ${icons.width} ${icons.height}`
  writeFileSync(
    new URL(`../../../packages/word-data/src/pictures/pictures/${name}.svg`, import.meta.url),
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}">${body}</svg>\n`,
  )
}
