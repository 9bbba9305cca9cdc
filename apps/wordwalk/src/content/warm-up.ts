import type { Lesson } from '@lexicade/word-data/lesson'

/** What the plain address plays. Its title is what the board shows. */
export const WARM_UP: Lesson = {
  title: 'Say it: Hello!',
  questions: [
    {
      title: 'Warm-up: greetings',
      prompt: 'Choose the friendly greeting:',
      choices: ['Good morning!', 'Good night!', 'Goodbye!'],
      correct: [0],
      explanation: 'Use “Good morning!” when you meet someone early in the day.',
    },
    {
      title: 'Classroom words',
      prompt: 'Which word means “a place where students learn”?',
      choices: ['Classroom', 'Window', 'Pencil'],
      correct: [0],
      explanation: 'A classroom is a room where a class learns.',
    },
    {
      title: 'Build a sentence',
      prompt: 'Complete: “I ___ English.”',
      choices: ['learn', 'learning', 'learns'],
      correct: [0],
      explanation: 'With “I”, use the base verb: “I learn English.”',
    },
  ],
}
