import type { VNode } from 'preact'

const STEPS = [
  [
    'Pick or paste',
    'Paste your own word list, spreadsheet or quiz, or choose ready material from A1 to B1.',
  ],
  ['Show the code', 'Pupils scan a QR code or open a link. Nobody signs in.'],
  [
    'See the results',
    'Scan their screens or paste their links, and see who is missing and what to teach again.',
  ],
]

export function ForTeachers({ url }: { url: string }): VNode {
  return (
    <section class="teachers" id="teachers">
      <div class="teachers-lead">
        <h2>Your word list, as a game</h2>
        <p>For language teachers. It is free, and no pupil data leaves the room.</p>
        <a class="button button-primary" href={url}>
          Open the teachers’ page
        </a>
      </div>
      <ol>
        {STEPS.map(([title, text]) => (
          <li key={title}>
            <h3>{title}</h3>
            <p>{text}</p>
          </li>
        ))}
      </ol>
    </section>
  )
}
