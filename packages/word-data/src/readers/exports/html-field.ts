import { htmlToText } from '../../files/html-text.ts'
import { quote, type Report } from '../../files/report.ts'

const PICTURE = /<img\b[^<>]{0,500}?\bsrc=["']?([^"'<>]*)/gi
const SOUND = /\[sound:[^[\]]*\]/gi

/** The text of a field that Anki or Moodle gives as HTML. Whatever text cannot show is named. */
export function readHtmlField(html: string, row: number, report: Report): string {
  const warn = (warning: string): void => {
    if (!report.warnings.includes(warning)) report.warnings.push(warning)
  }
  const pictures = Array.from(html.matchAll(PICTURE), ([, source = '']) =>
    quote(source.replace(/^@@PLUGINFILE@@\//, '')),
  )
  if (pictures.length > 0) warn(`Row ${row}: the picture ${pictures.join(', ')} was left out.`)
  if (/<(u|ins)[\s>]|text-decoration[\w-]*: ?underline/i.test(html)) {
    warn(`Row ${row}: underlining cannot be shown. Put the underlined words in quotation marks.`)
  }
  if (/\[sound:|<(audio|video)\b/i.test(html)) warn('Sound and video were left out.')
  return htmlToText(html.replace(SOUND, ''))
}
