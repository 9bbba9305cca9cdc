import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Resvg } from '@resvg/resvg-js'
import type { Plugin } from 'vite'

export const ICON_SIZES = [192, 512]

/** Draws the PNG icons from `public/icon.svg`, and adds the social preview once there is one. */
export function picturesPlugin(folder: string): Plugin {
  return {
    name: 'lexicade:pictures',
    generateBundle() {
      const icon = readFileSync(join(folder, 'public/icon.svg'))
      for (const size of ICON_SIZES) {
        const options = {
          fitTo: { mode: 'width', value: size },
          font: { loadSystemFonts: false },
        } as const
        const source = new Resvg(icon, options).render().asPng()
        this.emitFile({ type: 'asset', fileName: `icon-${size}.png`, source })
      }
      const social = join(folder, 'pictures/social.jpg')
      if (!existsSync(social)) return
      this.emitFile({ type: 'asset', fileName: 'social.jpg', source: readFileSync(social) })
    },
  }
}
