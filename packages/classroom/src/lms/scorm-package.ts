import { isWordList, type Material } from '@lexicade/word-data/material'
import { materialFragment } from '@lexicade/word-data/material-link'
import { pictureUrl } from '@lexicade/word-data/pictures'
import { formatRunOptions, type RunOptions } from '@lexicade/word-data/run-options'
import { isOwnPicture } from '@lexicade/word-data/word-list'
import { strFromU8, strToU8, zipSync } from 'fflate'
import { createCourse } from '../material/course.ts'
import { MATERIAL_FILE, type SiteFiles } from './package-files.ts'

const LAUNCH_PAGE = 'launch.html'

/** XML 1.0 cannot hold control characters at all. */
const escapeXml = (text: string): string =>
  text.replace(/\p{Cc}/gu, ' ').replace(/[<>&"']/g, (sign) => `&#${sign.charCodeAt(0)};`)

function writeManifest(id: string, title: string, paths: readonly string[]): string {
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="lexicade-${id}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${title}</title>
      <item identifier="item" identifierref="game">
        <title>${title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="game" type="webcontent" adlcp:scormtype="sco" href="${LAUNCH_PAGE}">
${paths.map((path) => `      <file href="${escapeXml(path)}"/>`).join('\n')}
    </resource>
  </resources>
</manifest>
`
}

/** An LMS may drop a fragment from the address that it launches, so a page of ours adds it. */
function writeLaunchPage(title: string, link: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="refresh" content="0; url=index.html${link}">
<title>${title}</title>
<a href="index.html${link}">${title}</a>
</html>
`
}

interface PackageParts {
  material: Material
  options?: RunOptions
  game: SiteFiles
  /** Reads one of the shipped pictures, by its path in a site. */
  readPicture(path: string): Promise<Uint8Array>
}

/** A SCORM 1.2 package, as a zip, of one game with its material. */
export async function writeScormPackage({
  material,
  options = {},
  game,
  readPicture,
}: PackageParts): Promise<Uint8Array<ArrayBuffer>> {
  const link = escapeXml((await materialFragment(material)) + formatRunOptions(options))
  const title = escapeXml(material.title)
  const items: { picture?: string }[] = isWordList(material) ? material.entries : material.questions
  const paths = items.flatMap(({ picture = '' }) =>
    isOwnPicture(picture) ? [] : (pictureUrl(picture)?.split('#')[0] ?? []),
  )
  const pictures = await Promise.all(
    [...new Set(paths)].map(async (path) => [path, await readPicture(path)]),
  )
  // With no manifest, the game starts no service worker on the LMS's origin.
  const page = strFromU8(game['index.html'] ?? new Uint8Array())
    .replace('<html', `<html data-scorm="${link}"`)
    .replace(/<link rel="manifest"[^>]*>/, '')
  const files: SiteFiles = {
    ...game,
    ...Object.fromEntries(pictures),
    'index.html': strToU8(page),
    [LAUNCH_PAGE]: strToU8(writeLaunchPage(title, link)),
    [MATERIAL_FILE]: strToU8(JSON.stringify(material)),
  }
  const manifest = writeManifest(createCourse(material).fingerprint, title, Object.keys(files))
  return zipSync({ 'imsmanifest.xml': strToU8(manifest), ...files }) as Uint8Array<ArrayBuffer>
}
