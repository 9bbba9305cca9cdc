import { writeFileSync } from 'node:fs'
import { choosePictures } from './choose-pictures.ts'

const pictures = choosePictures()
const file = new URL('../src/pictures/keywords.generated.json', import.meta.url)
writeFileSync(file, `${JSON.stringify(pictures, null, 2)}\n`)
console.log(`Pictures: ${Object.keys(pictures).length}`)
