title:
  es: Problemas de una jugada
  ca: Problemes d’una jugada
  en: One-move puzzles
summary:
  es: Tableros llenos, de menor a mayor dificultad, con una sola respuesta cada uno.
  ca: Taulers plens, del més fàcil al més difícil, amb una sola resposta cadascun.
  en: Full boards, from easier to harder, each with exactly one answer.
source:
  es: El último es un problema ya publicado. Los demás salen de partidas jugadas por el programa.
  ca: L’últim és un problema ja publicat. Els altres surten de partides jugades pel programa.
  en: The last one is a published puzzle. The others come from games that the program played.

steps:
  - text:
      es: >-
        Se acabaron los tableros despejados. Mira primero quién juega y si le queda reserva, haz
        la lista de sus capturas y calcula cada una hasta el final. Si dudas, vuelve al
        [resumen](20-order-of-rules).
      ca: >-
        S’han acabat els taulers mig buits. Mira primer qui juga i si li queda reserva, fes la
        llista de les seves captures i compta-les totes fins al final. Si dubtes, torna al
        [resum](20-order-of-rules).
      en: >-
        No more tidy boards. First see who is to move and whether they have stock; then list their
        captures, and count each one to its end. If in doubt, go back to the
        [summary](20-order-of-rules).

  - id: warm-up
    heading:
      es: Para entrar en calor
      ca: Escalfament
      en: Warming up
    board: |
      1 1 0 0 0 0 0 0
      0 0 0 8 0 1 1 0
      0 3 0 1 0 1 4 1
      0 0 1 1 1 1 1 2
    turn: north
    stock: {south: 17, north: 18}
    exercise:
      goal: most-captured
      answers: [a2]
      hint:
        es: "Aquí no hay cadenas: basta con mirar."
        ca: "Aquí no hi ha cadenes: només cal mirar."
        en: "There are no chains here: just look."
      solution:
        es: El kimbi a2 captura {{ captured | seeds }}, que entran por a1.
        ca: El kimbi a2 captura {{ captured | seeds }}, que entren per a1.
        en: The kimbi a2 captures {{ captured | seeds }}, which enter at a1.

  - board: |
      1 1 0 0 0 0 0 0
      1 0 0 7 1 1 0 0
      0 0 0 0 6 0 1 2
      0 0 0 0 0 1 2 0
    stock: {south: 20, north: 20}
    text:
      es: Juega Sur. Vete de [[safari]].
      ca: Juga Sud. Ves-te’n de [[safari]].
      en: South to move. Go on [[safari]].
    exercise:
      goal: {shows: safari}
      answers: [A5R>]
      hint:
        es: Un relevo puede llevarte de vuelta a casa.
        ca: Un relleu et pot fer tornar a casa.
        en: A relay can bring you back home.
      solution:
        es: >-
          La semilla capturada cae en A8, el relevo llega a la casa y el safari termina en
          {{ ends }}.
        ca: >-
          La llavor capturada cau a A8, el relleu arriba a la casa i el safari acaba a {{ ends }}.
        en: >-
          The captured seed falls in A8, the relay reaches the house, and the safari ends in
          {{ ends }}.

  - id: counting
    heading:
      es: Hay que contar
      ca: Cal comptar
      en: Time to count
    board: |
      1 1 0 0 0 0 0 0
      1 0 0 7 0 1 0 0
      1 1 1 1 0 1 2 0
      1 1 1 1 0 1 2 0
    turn: north
    stock: {south: 19, north: 20}
    exercise:
      goal: most-captured
      answers: [a3R]
      hint:
        es: Todas las capturas empiezan tomando una sola semilla. Busca la cadena más larga.
        ca: Totes les captures comencen prenent una sola llavor. Busca la cadena més llarga.
        en: Each capture here begins by taking a single seed. Look for the longest chain.
      solution:
        es: Caen A6, A1 y, tras un relevo hasta la casa, A4.
        ca: Cauen A6, A1 i, després d’un relleu fins a la casa, A4.
        en: North takes A6, A1 and, after a relay to the house, A4.

  - play: a3R
    frames: none
    expect: {takes: [A6, A1, A4]}

  - board: |
      1 1 1 1 1 1 1 1
      1 4 0 0 1 1 2 0
      1 0 2 0 0 5 4 0
      1 1 1 1 1 0 1 1
    stock: {south: 14, north: 14}
    text:
      es: Juega Sur. Encuentra la jugada con un [[reversal|cambio de sentido]].
      ca: Juga Sud. Troba la jugada amb un [[reversal|canvi de sentit]].
      en: South to move. Find the move with a [[reversal]].
    exercise:
      goal: {shows: reversal}
      answers: [A7]
      hint:
        es: Entra por la derecha y cruza toda la fila.
        ca: Entra per la dreta i travessa tota la fila.
        en: Enter on the right, and cross the whole row.
      solution:
        es: El relevo de A7 llega a A1, captura a8 y da media vuelta.
        ca: El relleu d’A7 arriba a A1, captura a8 i fa mitja volta.
        en: The relay from A7 reaches A1, captures a8 and turns round.

  - board: |
      1 2 0 2 1 1  3 2
      0 1 0 7 0 11 8 4
      0 0 0 0 0 0  7 2
      1 0 2 4 0 2  0 3
    house: {north: false}
    text:
      es: Juega Sur. Bloquea un agujero con una [[takasia]].
      ca: Juga Sud. Bloqueja un forat amb una [[takasia]].
      en: South to move. Block a hole by [[takasia]].
    exercise:
      goal: {shows: takasia}
      answers: [A7R**]
      hint:
        es: Norte no debe tener ninguna captura después.
        ca: Nord no ha de tenir cap captura després.
        en: North must be left with no capture.
      solution:
        es: El takasa termina en {{ ends }} y bloquea a1.
        ca: El takasa acaba a {{ ends }} i bloqueja a1.
        en: The takasa ends in {{ ends }} and blocks a1.

  - play: A7R
    frames: none
    expect: {takasia: a1, moves: [a2L*, a2R*, a3L*, a3R*, a5L*, a5R*]}

  - id: at-once
    heading:
      es: Gana ya
      ca: Guanya ara mateix
      en: Win at once
    board: |
      0 0 2 0 0 1 0  4
      2 4 1 0 0 0 0  0
      8 0 2 4 3 0 10 1
      3 6 2 2 3 5 1  0
    exercise:
      goal: {wins-in: 1}
      answers: [B1L]
      hint:
        es: Sal de la fila trasera y captura primero a6.
        ca: Surt de la fila posterior i captura primer a6.
        en: Begin in the back row, and capture a6 first.
      solution:
        es: Caen a6, a8 y a7, uno tras otro.
        ca: Cauen a6, a8 i a7, l’un rere l’altre.
        en: Down go a6, a8 and a7, one after another.

  - play: B1L
    frames: none
    expect: {takes: [a6, a8, a7], winner: south}

  - board: |
      1 1 1 0 0 0 0 1
      1 1 0 2 3 0 0 0
      1 1 2 0 1 3 4 3
      1 2 0 1 3 1 3 3
    stock: {south: 12, north: 12}
    exercise:
      goal: {wins-in: 1}
      answers: [A5R]
      hint:
        es: La cadena ganadora cambia de sentido.
        ca: La cadena guanyadora canvia de sentit.
        en: The winning chain turns round.
      solution:
        es: Tras a4, un relevo lleva a A2; después caen a7, a8 y a5.
        ca: Després d’a4, un relleu porta a A2; tot seguit cauen a7, a8 i a5.
        en: After a4, a relay leads to A2; then a7, a8 and a5 fall.

  - play: A5R
    until: {lap: 2}
    frames: none
    expect: {takes: [a4], holes: {A2: 2, A1: 1}}

  - play: A5R
    frames: none
    expect: {takes: [a4, a7, a8, a5], shows: [reversal], winner: south}

  - id: published
    board: |
      2 2 4 6 0 0 3 4
      3 0 3 0 0 5 1 0
      2 0 1 2 0 1 1 1
      1 2 4 5 3 3 3 2
    exercise:
      goal: {wins-in: 1}
      answers: [B2L]
      hint:
        es: Hay que tomar a8 antes que nada.
        ca: Cal prendre a8 abans de res.
        en: You need to take a8 first of all.
      solution:
        es: >-
          {{ move }} barre la fila de punta a punta: a8, a6, a3 y a2, con {{ captured | seeds }}.
        ca: >-
          {{ move }} escombra la fila de punta a punta: a8, a6, a3 i a2, amb
          {{ captured | seeds }}.
        en: >-
          {{ move }} sweeps the row from end to end: a8, a6, a3 and a2, for
          {{ captured | seeds }}.
      feedback:
        A1R:
          es: "Casi: a Norte le queda a8."
          ca: "Gairebé: a Nord li queda a8."
          en: Close, but North still has a8.

  - play: B2L
    frames: none
    expect: {takes: [a8, a6, a3, a2], winner: south}

  - from: published
    play: A1R
    frames: none
    expect: {holes: {a1: 0, a2: 0, a3: 0, a6: 0, a8: 3}}

  # Claims for earlier texts. They come last so that the steps above keep their anchors.

  # Exercise 1.
  - from: warm-up
    frames: none
    expect: {moves: [a2, a3L, a3R, a5L, a5R]}

  - play: a2
    frames: none
    expect: {takes: [A7], holes: {a1: 1}}

  - from: warm-up
    play: a3L
    frames: none
    expect: {takes: [A6]}

  - from: warm-up
    play: a3R
    frames: none
    expect: {takes: [A6]}

  - from: warm-up
    play: a5L
    frames: none
    expect: {takes: [A4]}

  - from: warm-up
    play: a5R
    frames: none
    expect: {takes: [A4]}

  # Exercise 2.
  - board: |
      1 1 0 0 0 0 0 0
      1 0 0 7 1 1 0 0
      0 0 0 0 6 0 1 2
      0 0 0 0 0 1 2 0
    stock: {south: 20, north: 20}
    play: A5R>
    until: {lap: 1}
    frames: none
    expect: {captured: 1, holes: {A8: 3}}

  - play: A5R>
    until: choice
    frames: none
    expect: {laps: 2, holes: {A5: 8, A4: 0}}

  # Exercise 3.
  - from: counting
    frames: none
    expect: {moves: [a3L, a3R, a5L, a5R, a5R>, a8]}

  - play: a3
    until: capture
    frames: none
    expect: {captured: 1}

  - play: a5
    until: capture
    frames: none
    expect: {captured: 1}

  - play: a8
    until: capture
    frames: none
    expect: {captured: 1}

  - play: a3R
    until: {lap: 3}
    frames: none
    expect: {takes: [A6, A1], holes: {a8: 0, a5: 8, a4: 0}}

  # Exercise 4.
  - board: |
      1 1 1 1 1 1 1 1
      1 4 0 0 1 1 2 0
      1 0 2 0 0 5 4 0
      1 1 1 1 1 0 1 1
    stock: {south: 14, north: 14}
    play: A7
    until: {lap: 1}
    frames: none
    expect: {holes: {A8: 1, A7: 6, A6: 5}}

  - play: A7
    until: {lap: 2}
    frames: none
    expect: {holes: {A7: 0, A1: 2, B1: 1}}

  - play: A7
    until: {lap: 3}
    frames: none
    expect: {takes: [a2, a8], holes: {A1: 3}}
