title: {en: Playing, es: Jugar}
steps:
  - id: capture
    board: |
      0 0 0 0 0 0 0 0
      1 0 1 8 3 2 0 0
      0 0 0 0 7 0 0 0
      0 0 0 0 0 0 0 0
    stock: {south: 9, north: 9}
    rules: {takasia: none}
    play: A5L
    text:
      en: The seeds enter at a [[kichwa]].
      es: Según la lección, las semillas entran por un [[kichwa]].
    marks: [{holes: [A3], label: last}]
  - id: endless
    board: 0,0,0,0,0,0,0,0/0,0,0,0,9,0,0,1/1,6,3,1,0,5,4,0/2,1,0,5,0,3,0,1 south 11,11 - -
    play: A3L*
    expect: {illegal: endless, period: 228}
