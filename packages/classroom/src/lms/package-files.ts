/** Written by a game's build: the files that play it, without the pictures of words. */
export const FILE_LIST = 'files.json'
/** In a package: its material, own pictures included. */
export const MATERIAL_FILE = 'material.json'

export type SiteFiles = Record<string, Uint8Array>

/** What a game answers to the window that opened it at `PACKAGE_FRAGMENT`. */
export interface FilesMessage {
  type: 'lexicade:files'
  /** Left out if any did not arrive. */
  files?: SiteFiles
}

/** `read` gives a file by its path from the top of the game's site. */
export async function readSiteFiles(
  read: (path: string) => Promise<Uint8Array>,
): Promise<SiteFiles> {
  const paths: string[] = JSON.parse(new TextDecoder().decode(await read(FILE_LIST)))
  return Object.fromEntries(await Promise.all(paths.map(async (path) => [path, await read(path)])))
}
