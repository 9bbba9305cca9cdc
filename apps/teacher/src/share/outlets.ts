/** Google Classroom refuses a longer link. */
export const MAX_CLASSROOM_LINK = 2024

export const classroomUrl = (url: string, title: string): string =>
  `https://classroom.google.com/share?${new URLSearchParams({ url, title })}`

const escapeAttribute = (text: string): string =>
  text.replace(/[&<>"'\r\n]/g, (char) => `&#${char.charCodeAt(0)};`)

/** HTML that shows the link's game inside another page. */
export function embedSnippet(url: string, title: string): string {
  return [
    `<iframe src="${escapeAttribute(url)}"`,
    `title="${escapeAttribute(title)}"`,
    'allow="fullscreen; web-share"',
    'width="100%" height="640" style="border: 0"></iframe>',
  ].join('\n  ')
}
