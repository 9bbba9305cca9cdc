import type { VNode } from 'preact'
import type { Character, Mood } from '../../content/story/characters.ts'
import './alien.css'

/** Path data about the middle of an eye or a mouth. Shapes that end in `z` are filled. */
const HEART = 'M0 6C-11-1-6-10 0-4 6-10 11-1 0 6z'
const MOUTHS: Record<Mood, string> = {
  happy: 'M-6-1q6 7 12 0',
  love: 'M-7-2H7Q6 7 0 7T-7-2z',
  shy: 'M-4 1q2 3 4 0 2 3 4 0',
  sad: 'M-5 4q5-6 10 0',
  amazed: 'M-3 2a3 4 0 106 0 3 4 0 10-6 0z',
  sly: 'M-5 2q7 3 11-3',
}

function Eye({ mood, x, y, size }: { mood: Mood; x: number; y: number; size: number }): VNode {
  const pupil = mood === 'amazed' ? 3.6 : 5.4
  const gaze = mood === 'sad' ? 1.8 : 0
  const open = (
    <g class="alien-eye">
      <circle r="9" fill="#fff" />
      {mood === 'love' ? (
        <path d={HEART} fill="#e63e6d" />
      ) : (
        <>
          <circle cx="1.2" cy={gaze} r={pupil} fill="currentColor" />
          <circle cx="3" cy={gaze - 2} r={pupil / 3} fill="#fff" />
        </>
      )}
      {mood === 'sly' && <path class="alien-skin" d="M-10-2a10 9 0 0120 0z" />}
      {mood === 'sad' && <path class="alien-skin" d="M-10-3a10 8 0 0120 0Q0-7-10-3z" />}
    </g>
  )
  return (
    <g transform={`translate(${x} ${y}) scale(${size})`}>
      {mood === 'shy' ? <path class="alien-line" d="M-6 2q6-9 12 0" /> : open}
    </g>
  )
}

/** Zib: a green jelly bean with two eyes, a heart on his aerial and a postman's scarf. */
function Zib({ mood }: { mood: Mood }): VNode {
  return (
    <>
      <g class="alien-aerial">
        <path class="alien-limb" d="M50 32q-3-10 3-16" />
        <path d={HEART} fill="#f0648a" transform="translate(55 11) rotate(15) scale(1.2)" />
      </g>
      <path class="alien-limb" d="M31 85q-9 1-12 9" />
      <path class="alien-limb alien-arm" d="M69 85q12-1 17-11" />
      <path class="alien-shade" d="M29 104q-1-32 21-32t21 32z" />
      <ellipse class="alien-shade" cx="16" cy="54" rx="6" ry="5" />
      <ellipse class="alien-shade" cx="84" cy="54" rx="6" ry="5" />
      <path d="M31 74h38v8q-9 5-19 5l-7 12-8-4 4-10-8-3z" fill="#ffcb52" />
      <path class="alien-skin" d="M50 27c20 0 33 13 33 29S69 79 50 79 17 72 17 56s13-29 33-29z" />
      <path d="M29 39q5-5 12-7" class="alien-shine" />
      <Eye mood={mood} x={38} y={52} size={1} />
      <Eye mood={mood} x={63} y={52} size={1} />
    </>
  )
}

/** Oona: a lilac gumdrop with one great eye, three lashes and two lamps. */
function Oona({ mood }: { mood: Mood }): VNode {
  return (
    <>
      <g class="alien-aerial">
        <path class="alien-limb" d="M40 30q-2-10-10-15m30 15q2-10 10-15" />
        <circle cx="28" cy="13" r="5.5" fill="#ffcb52" />
        <circle cx="72" cy="13" r="5.5" fill="#ffcb52" />
      </g>
      <path class="alien-limb" d="M22 78q-10 2-11 11" />
      <path class="alien-limb alien-arm" d="M76 80q11-2 14-13" />
      <path class="alien-skin" d="M18 104C16 56 22 23 50 23s34 33 32 81z" />
      <path
        class="alien-shade"
        d="M18 104V90q5 7 11 0 5 7 10 0 6 7 11 0 5 7 11 0 5 7 10 0 6 7 11 0v14z"
      />
      <path d="M28 42q3-8 9-12" class="alien-shine" />
      <Eye mood={mood} x={51} y={50} size={1.45} />
      {mood !== 'shy' && <path class="alien-line" d="M41 39l-3-3m13-1v-4m10 8l3-3" />}
    </>
  )
}

/** Both face right; flip one with CSS to have them face each other. */
export function Alien({ who, mood }: { who: Character; mood: Mood }): VNode {
  const mouth = MOUTHS[mood]
  const blush = mood === 'shy' || mood === 'love' ? 0.85 : 0.45
  return (
    <svg class={`alien alien-${who} alien-${mood}`} viewBox="0 0 100 100" aria-hidden="true">
      {who === 'zib' ? <Zib mood={mood} /> : <Oona mood={mood} />}
      {[29, 72].map((x) => (
        <ellipse cx={x} cy="65" rx="5.5" ry="3.4" fill="#ff7fa2" opacity={blush} />
      ))}
      <path
        class={mouth.endsWith('z') ? 'alien-mouth' : 'alien-line'}
        d={mouth}
        transform={`translate(51 ${who === 'zib' ? 67 : 71})`}
      />
      {mood === 'sad' && <path d="M70 58q5 7 0 8-5-1 0-8z" fill="#6cc3f0" />}
    </svg>
  )
}
