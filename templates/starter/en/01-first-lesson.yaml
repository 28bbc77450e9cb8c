# Lines that begin with # are comments. Indent with spaces, never with tabs.
title: Capturing
summary: How a seed is captured, and where it goes.
steps:
  # A step can set up a board. North is at the top, and South moves unless you say `turn: north`.
  - id: facing
    board: |
      0 0 0 0 0 0 0 0
      2 0 0 6 1 3 0 0
      0 0 0 0 7 0 2 1
      0 0 0 0 0 0 0 0
    text: Hole A5 faces a4, and both hold seeds. South can capture.
    marks:
      - holes: [A5, a4]
        label: facing each other
    # Under `expect` go your claims. ubao checks each one, and builds nothing if one is false.
    expect:
      moves: [A5L, A5R]

  # The next step goes on from there. ubao fills in what stands between {{ and }}.
  - play: A5L
    text: |
      A seed from the stock takes A5 from {{ before.A5 }} to {{ A5 | seeds }}.
      The captured seed enters at the left [[kichwa]].
    expect:
      captured: 1
      # Change a number in this board and save, to see how ubao reports a mistake.
      board: |
        0 0 0 0 0 0 0 0
        2 0 0 6 0 3 0 0
        1 0 0 0 8 0 2 1
        0 0 0 0 0 0 0 0

  # `from` goes back to an earlier step, to show another move.
  - from: facing
    play: A7L
    text: South may not play elsewhere, because capturing is compulsory.
    expect:
      illegal: must-capture

  # The engine finds every move that meets the goal of an exercise.
  - from: facing
    text: Capture so that the move ends in A6.
    exercise:
      goal: {ends: A6}
      hint: Try the other kichwa.
