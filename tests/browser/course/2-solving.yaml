title: {en: Solving, es: Resolver}
steps:
  - id: goal
    board: |
      0 0 0 0 0 0 0 0
      1 0 1 8 1 2 0 0
      0 0 0 0 7 0 2 1
      0 0 0 0 0 0 0 0
    exercise:
      goal: {ends: A6}
      hint: {all: Look right.}
      solution: {all: It relays from A8.}
      feedback: {A5L: {all: That one stops at once.}}
  - id: either
    exercise: {goal: {captured: 1}, answers: [A5L, A5R]}
  - id: where
    play: A5R
    exercise: {ask: ends}
  - id: many
    play: A5R
    exercise: {ask: captured}
  - id: board
    play: A5L
    exercise: {ask: board}
  - id: safari
    board: |
      0 0 0 0 0 0 0 0
      0 0 5 0 0 0 0 1
      0 0 1 0 6 0 0 0
      0 0 0 0 0 0 0 0
    exercise: {goal: {shows: safari}, answers: [A3L>]}
  - id: three
    board: 1,1,2,2,3,3,0,0/1,2,2,0,12,0,2,0/2,3,2,4,2,0,3,0/8,0,1,5,2,1,0,0 north 0,0 - -
    exercise: {goal: {wins-in: 3}, answers: [a4L]}
