title:
  es: Capturar en mtaji
  ca: Capturar en mtaji
  en: Capturing in mtaji
summary:
  es: Sin reserva, capturas sembrando de modo que la última semilla caiga en el sitio justo.
  ca: Sense reserva, per capturar cal sembrar i encertar-la amb l’última llavor.
  en: With no stock, you capture by sowing so that the last seed lands in the right place.

steps:
  - id: capture
    heading:
      es: Se acabó la reserva
      ca: S’ha acabat la reserva
      en: The stock is gone
    board: |
      0 0 0 0 0 0 0 0
      0 0 0 0 2 0 3 0
      0 3 0 0 1 0 0 0
      0 0 0 0 0 0 0 0
    stage: mtaji
    play: A2R
    text:
      es: |
        En [[mtaji]] ya no hay semilla que poner. Levantas un agujero con dos semillas o más y lo
        siembras hacia la izquierda o hacia la derecha. **Capturas si la última cae en un agujero
        delantero
        ya ocupado y con semillas enfrente.**

        A partir de ahí todo es como en una [[chain|cadena]]. Ya llevas un sentido, así que nunca
        eliges [[kichwa]]: mantienes ese sentido, salvo que la [regla del kimbi](08-kimbi) lo cambie.

        En un mtaji de verdad están todas las semillas en el tablero; aquí usamos menos para que
        se vea mejor.
      ca: |
        En [[mtaji]] ja no hi ha cap llavor per posar. Aixeques un forat amb dues llavors o més i
        el sembres cap a l’esquerra o cap a la dreta. **Captures si l’última cau en un forat
        anterior ja
        ocupat i amb llavors al davant.**

        A partir d’aquí tot va com en una [[chain|cadena]]. Ja vas en un sentit, així que no tries
        mai [[kichwa]]: mantens el sentit, tret que la [regla del kimbi](08-kimbi) el canviï.

        En un mtaji de debò totes les llavors són al tauler; aquí en fem servir menys per veure-ho
        més clar.
      en: |
        In [[mtaji]] there is no seed to place. You lift a hole of two seeds or more and sow it
        to the left or to the right. **You capture if the last seed falls in a front hole that
        was already occupied and faces seeds.**

        From there on, it is all as in a [[chain]]. You already have a direction, so you never
        choose the [[kichwa]]: you keep going the same way, unless the [kimbi rule](08-kimbi)
        turns you round.

        A real mtaji has every seed on the board; we use fewer, to see more clearly.
    expect:
      shows: [mtaji-capture]
      stage: mtaji
      captured: 2
      ends: A2

  - id: back-row
    heading:
      es: La fila trasera entra en juego
      ca: La fila posterior entra en joc
      en: The back row joins in
    board: |
      0 0 0 0 0 0 0 0
      0 0 3 0 2 0 0 0
      0 0 1 0 0 0 0 0
      0 4 0 0 0 0 0 0
    stage: mtaji
    play: B2L
    text:
      es: >-
        Una captura puede empezar en cualquiera de tus dos filas. B2L sale hacia la izquierda,
        dobla la esquina y llega a A3 yendo hacia la derecha. Capturar sigue siendo obligatorio,
        así que repasa también los agujeros de atrás.
      ca: >-
        Una captura pot començar en qualsevol de les teves dues files. B2L surt cap a l’esquerra,
        gira la cantonada i arriba a A3 anant cap a la dreta. Capturar continua sent obligatori,
        així que repassa també els forats del darrere.
      en: >-
        A capture may begin in either of your rows. B2L sets off to the left, turns the corner and
        reaches A3 travelling right. Capturing is still compulsory, so check your back holes too.
    expect:
      takes: [a6]
      ends: A6

  - id: single
    heading:
      es: Ni una ni dieciséis
      ca: Ni una ni setze
      en: Neither one nor sixteen
    board: |
      0 0 0 0 0 0 0 0
      0 0 0 0 2 0 3 0
      0 3 0 1 1 0 0 0
      0 0 0 0 0 0 0 0
    stage: mtaji
    play: A4R
    text:
      es: >-
        La semilla de A4 caería justo en A5, pero en mtaji **una semilla suelta nunca empieza una
        jugada**.
      ca: >-
        La llavor d’A4 cauria just a A5, però en mtaji **una llavor sola no comença mai una
        jugada**.
      en: >-
        The seed in A4 would land right in A5, but in mtaji **a single seed never begins a move**.
    expect:
      illegal: singleton
      shows: [mtaji-singleton]

  - id: sixteen
    board: |
      0 0 0  0 0 0 0 0
      0 0 0  2 0 3 0 2
      0 0 17 0 0 1 0 2
      0 0 0  0 0 0 0 0
    stage: mtaji
    play: A3R
    text:
      es: >-
        También hay un máximo. Las {{ A3 | seeds }} de A3 darían la vuelta entera, sin saltarse el
        propio A3, y acabarían en A4, ya ocupado y frente a a5. Pero **una jugada que empieza
        levantando dieciséis semillas o más no captura**. Sería un [[takasa]], y Sur no puede
        jugarlo, porque tiene la captura A8L. El límite solo afecta al primer puñado, no a los
        relevos.
      ca: >-
        També hi ha un màxim. Les {{ A3 | seeds }} d’A3 farien la volta sencera, sense saltar-se
        ni tan sols A3, i acabarien a A4, ja ocupat i davant d’a5. Però **una jugada que comença
        aixecant setze llavors o més no captura**. Seria un [[takasa]], i Sud no el pot jugar,
        perquè té la captura A8L. El límit només afecta el primer grapat, no els relleus.
      en: >-
        There is an upper limit too. The {{ A3 | seeds }} in A3 would go all the way round, not
        skipping A3 itself, and finish in A4, occupied by then and facing a5. But **a move that
        begins by lifting sixteen seeds or more never captures**. It would be a [[takasa]], and
        South can’t play it, because A8L captures. The limit applies only to the first handful,
        not to relays.
    expect:
      illegal: must-capture
      shows: [sixteen-seeds]
      moves: [A8L]

  - heading:
      es: Te toca
      ca: Et toca
      en: Your turn
    board: |
      0 0 0 0 0 0 0 0
      0 0 2 0 0 4 3 0
      0 0 1 0 2 0 3 0
      3 0 3 0 0 0 0 0
    stage: mtaji
    text:
      es: Encuentra la jugada que captura solo a6.
      ca: Troba la jugada que captura només a6.
      en: Find the move that captures a6 and nothing else.
    exercise:
      goal: {takes: [a6]}
      answers: [B1L]
      hint:
        es: Mira la fila trasera.
        ca: Mira la fila posterior.
        en: Look at the back row.
      solution:
        es: Las semillas de B1 doblan la esquina y caen en A1, A2 y A3.
        ca: Les llavors de B1 giren la cantonada i cauen a A1, A2 i A3.
        en: The seeds from B1 turn the corner and fall in A1, A2 and A3.
      feedback:
        A5L:
          es: Captura a6, pero la cadena sigue y se lleva también a2.
          ca: Captura a6, però la cadena continua i s’emporta també a2.
          en: That captures a6, but the chain goes on to take a2 as well.

  - play: A5L
    frames: none
    expect: {takes: [a6, a2]}

  - board: |
      0 0 0 0 0 0 0 0
      0 0 2 0 0 4 3 0
      0 0 1 0 2 0 3 0
      3 0 3 0 0 0 0 0
    stage: mtaji
    play: A5R
    exercise:
      ask: captured
      hint:
        es: "A7 es un kimbi: la jugada cambia de sentido."
        ca: "A7 és un kimbi: la jugada canvia de sentit."
        en: A7 is a kimbi, so the move turns round.
    expect:
      captured: 7
      takes: [a2, a3]

  - play: A5R
    frames: none
    expect: {shows: [reversal]}

  # Claims for earlier texts. They come last so that the steps above keep their anchors.

  # The step `sixteen`.
  - from: sixteen
    play: A8L
    frames: none
    expect: {kind: capture}

  # Without the seeds in A8 there is no capture, so A3R can be played.
  - board: |
      0 0 0  0 0 0 0 0
      0 0 0  2 0 3 0 2
      0 0 17 0 0 1 0 0
      0 0 0  0 0 0 0 0
    stage: mtaji
    play: A3R
    until: {lap: 1}
    frames: none
    expect: {kind: takasa, holes: {A3: 1, A4: 2, a5: 2, A5: 1}}

  # Exercise 1.
  - board: |
      0 0 0 0 0 0 0 0
      0 0 2 0 0 4 3 0
      0 0 1 0 2 0 3 0
      3 0 3 0 0 0 0 0
    stage: mtaji
    play: B1L
    until: {lap: 1}
    frames: none
    expect: {holes: {A1: 1, A2: 1, A3: 2, A4: 0}}
