import { Stars } from '@lexicade/ui-kit/stars'
import type { VNode } from 'preact'
import { numberOf } from '../../content/level-index.ts'
import type { Level } from '../../content/level.ts'
import type { Chapter } from '../../content/levels.ts'
import { PLACES } from '../../content/places.ts'
import type { Game } from '../../game.ts'
import { ratingOf } from '../../rules/progress.ts'
import { TOP_RATING } from '../../rules/rating.ts'
import { placeOfChapter } from '../../view/place-of.ts'
import { LevelThumbnail } from '../level-thumbnail.tsx'
import { Postcard } from '../postcard.tsx'

export const chapterName = ({ id, title }: Chapter): string =>
  id === 'extras' ? title : PLACES[id].name

/** One chapter of the Levels dialog: its place, and a card for each level. */
export function ChapterSection({ game, chapter }: { game: Game; chapter: Chapter }): VNode {
  const { id, title, levels } = chapter
  const progress = game.saves.progress.state.value
  const { route } = game.round.value
  const place = placeOfChapter(id)
  const earned = levels.reduce((sum, level) => sum + ratingOf(progress, level.id), 0)

  function card(level: Level): VNode {
    const number = numberOf(level.id)
    const isCurrent = route.kind === 'level' && route.number === number
    return (
      <button
        type="button"
        class="level-card"
        autofocus={isCurrent}
        aria-current={isCurrent}
        onClick={() => game.host.open({ kind: 'level', number })}
      >
        <LevelThumbnail {...level} place={place} />
        <span class="level-number">{number}</span> <b>{level.name}</b>
        <Stars of={TOP_RATING} count={ratingOf(progress, level.id)} size={16} />
      </button>
    )
  }

  return (
    <section class="chapter lx-stack" id={`chapter-${id}`}>
      <Postcard place={place}>
        <h3>{chapterName(chapter)}</h3>
        {id !== 'extras' && <small>{title}</small>}
        <small>
          {earned} of {levels.length * TOP_RATING} stars
        </small>
      </Postcard>
      <div class="level-cards">{levels.map(card)}</div>
    </section>
  )
}
