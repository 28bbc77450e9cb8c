title: {en: Puzzles, ca: Problemes}
notation: kiba
steps:
  - id: right
    board: 0,0,0,0,0,0,0,0/1,0,1,8,1,2,0,0/0,0,0,0,7,0,2,1/0,0,0,0,0,0,0,0 south 9,9 Aa -
    exercise:
      goal: {ends: A6}
      answers: [A5>]
      hint: {en: Look right., ca: Mira a la dreta.}
      feedback: {A5<: {en: That stops at once., ca: Així s'atura de seguida.}}

  - play: A5>
    exercise: {ask: captured}

  - id: win
    board: 1,1,2,2,3,3,0,0/1,2,2,0,12,0,2,0/2,3,2,4,2,0,3,0/8,0,1,5,2,1,0,0 north 0,0 - -
    exercise: {goal: {wins-in: 3}}
    expect: {wins-in: 3, stage: mtaji}
