const EFFECTS_NOTICE = `# Audio notice

The effects are model-written and synthesised without samples. They share the project's licence.
`

/** The text of `NOTICE.md`. Music must carry the licence of the instruments that played it. */
export function noticeText(music?: { title: string; licence: string }): string {
  if (!music) return EFFECTS_NOTICE
  return `${EFFECTS_NOTICE}
So does the model-written score, "${music.title}". It is played on the FluidR3Mono SoundFont, whose notice follows.

\`\`\`text
${music.licence.replaceAll(/[ \t\r]+$/gm, '').trim()}
\`\`\`
`
}
