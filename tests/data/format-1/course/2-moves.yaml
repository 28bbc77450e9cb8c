title: {en: Moves, ca: Jugades}
x-evening: first
steps:
  - id: opening
    heading: {en: The opening, ca: L'obertura}
    play: 1. A6L* a6R
    text:
      en: A5 holds {{ A5 | seeds }}. See [the puzzles](10-puzzles#right). ![A board](photos/board.svg)
      ca: A5 té {{ A5 | seeds }}. Mira [els problemes](10-puzzles#right). ![Un tauler](photos/board.svg)
    expect: {turn: south, stock: 21, kind: capture}

  - id: facing
    board: |
      0 0 0 0 0 0 0 0
      1 0 1 8 1 2 0 0
      0 0 0 0 7 0 2 1
      0 0 0 0 0 0 0 0
    stock: {south: 9, north: 9}
    house: {north: false}
    marks:
      - {holes: [kichwa], label: {en: The ends, ca: Els extrems}, color: green}
      - {arrow: [a4, A1]}
    expect: {moves: [A5L, A5R]}

  - play: A5R
    until: capture
    view: {rows: front, theme: plain}
    caption: {en: "{{ hand }} in hand, for a [[kichwa]]", ca: "{{ hand }} a la mà, per a un [[kichwa]]"}
    expect: {hand: 1}

  - id: left
    from: facing
    rules: {takasia: none}
    play: A5L
    frames: seeds
    expect:
      captured: 1
      takes: [a4]
      laps: 1
      ends: A1
      board: |
        1 0 1 8 0 2 0 0
        1 0 0 0 8 0 2 1

  - from: facing
    play: A7L
    expect: {illegal: must-capture}
