title:
  es: Parar o ir de safari
  ca: Aturar-se o anar de safari
  en: Stop, or go on safari
summary:
  es: Cuando una jugada de captura llega a tu casa, decides si la conservas o la siembras.
  ca: Quan una jugada de captura arriba a la teva casa, decideixes si la conserves o la sembres.
  en: When a capturing move reaches your house, you decide whether to keep it or sow it.

steps:
  - id: choice
    board: |
      0 0 0 0 0 0 0 0
      0 0 5 0 0 0 2 0
      0 0 1 0 6 0 0 0
      0 0 0 0 0 0 0 0
    play: A3L
    until: choice
    text:
      es: >-
        Sur captura en [[namua]], y la última semilla cae en su [[functional|casa activa]], que no
        tiene nada enfrente. En vez del relevo de siempre, Sur puede elegir: parar, o ir de
        [[safari]], es decir, levantar la casa y seguir.
      ca: >-
        Sud captura en [[namua]], i l’última llavor cau a la seva [[functional|casa activa]], que
        no té res al davant. En lloc del relleu de sempre, Sud pot triar: aturar-se, o
        anar de [[safari]], és a dir, aixecar la casa i continuar.
      en: >-
        South captures in [[namua]], and the last seed falls in South’s
        [[functional|functional house]], which has nothing opposite. Instead of the usual relay,
        South has a choice: to stop, or to go on [[safari]], which means lifting
        the house and sowing on.
    expect:
      captured: 5
      holes: {A5: 7}

  - id: stop
    heading:
      es: Parar
      ca: Aturar-se
      en: Stopping
    play: A3L
    frames: result
    text:
      es: Si decide parar, Sur conserva la casa con {{ A5 | seeds }}. Se escribe A3L, sin más.
      ca: Si s’atura, Sud conserva la casa amb {{ A5 | seeds }}. S’escriu A3L, sense res més.
      en: >-
        By stopping, South keeps the house, with {{ A5 | seeds }}. This is written as plain A3L.
    expect:
      shows: [stop]
      ends: A5
      house: {south: true}

  - id: safari
    heading:
      es: El safari
      ca: El safari
      en: The safari
    board: |
      0 0 0 0 0 0 0 0
      0 0 5 0 0 0 2 0
      0 0 1 0 6 0 0 0
      0 0 0 0 0 0 0 0
    play: A3L>
    text:
      es: >-
        El safari se marca con `>`. La jugada continúa como un [[relay|relevo]] cualquiera y
        podría volver a capturar, pero tiene un precio: **una casa vaciada se pierde para
        siempre**. Aunque A5 se llene de nuevo, será un agujero corriente.
      ca: >-
        El safari es marca amb `>`. La jugada continua com un [[relay|relleu]] qualsevol i podria
        tornar a capturar, però té un preu: **una casa buidada es perd per sempre**. Encara que A5
        es torni a omplir, serà un forat corrent.
      en: >-
        A safari is marked with `>`. The move goes on like any [[relay]] and might capture again,
        but there is a price: **a house once emptied is lost for good**. Even if A5 fills up
        again, it will be an ordinary hole.
    expect:
      shows: [safari]
      ends: B5
      house: {south: false}

  - id: no-choice
    heading:
      es: Cuando no hay elección
      ca: Quan no es pot triar
      en: When there is no choice
    board: |
      0 0 0 0 0 0 0 0
      0 0 5 0 2 0 2 0
      0 0 1 0 6 0 0 0
      0 0 0 0 0 0 0 0
    play: A3L>
    text:
      es: >-
        Con semillas en a4, la misma jugada ya no permite parar ni ir de safari: al llegar a la casa,
        Sur tiene que capturarlas y seguir la [[chain|cadena]].
      ca: >-
        Amb llavors a a4, la mateixa jugada ja no permet ni anar de safari ni aturar-se: en arribar a
        la casa, Sud les ha de capturar i continuar la [[chain|cadena]].
      en: >-
        With seeds in a4, the same move offers neither a safari nor a stop: on reaching the house,
        South must capture them and go on with the [[chain]].
    expect:
      illegal: no-safari

  - id: house-lost
    heading:
      es: El rival también puede vaciarla
      ca: El rival també la pot buidar
      en: Your opponent can empty it too
    board: |
      0 0 0 0 0 0 0 0
      0 0 0 0 1 0 0 0
      0 0 0 0 6 0 2 0
      0 0 0 0 0 0 0 0
    turn: north
    play: a4L
    text:
      es: >-
        Nada protege a la casa de una captura. A Norte le basta una semilla enfrente para llevarse
        las {{ captured }}, y Sur se queda sin casa.
      ca: >-
        No hi ha res que protegeixi la casa d’una captura. Nord en té prou amb una llavor al
        davant per endur-se’n les {{ captured }}, i Sud es queda sense casa.
      en: >-
        Nothing shields a house from capture. One seed opposite is all that North needs to take
        all {{ captured }}, and South’s house is gone.
    expect:
      shows: [house-lost]
      captured: 6
      house: {south: false}

  - heading:
      es: Te toca
      ca: Et toca
      en: Your turn
    board: |
      0 0 0 0 0 0 0 0
      2 0 0 4 0 0 2 0
      0 0 0 1 6 0 0 0
      0 0 0 0 0 0 0 0
    text:
      es: Captura de modo que la jugada termine en tu casa.
      ca: Captura de manera que la jugada acabi a la teva casa.
      en: Capture so that the move ends in your house.
    exercise:
      goal: {ends: A5}
      answers: [A4R]
      hint:
        es: Mira hasta dónde llegarían las semillas de a5 desde cada kichwa.
        ca: Mira fins on arribarien les llavors d’a5 des de cada kichwa.
        en: See how far the seeds in a5 would reach from each kichwa.
      solution:
        es: Por la derecha llegan justo a la casa, y allí eliges parar.
        ca: Per la dreta arriben just a la casa, i allà tries aturar-te.
        en: From the right they just reach the house, and there you choose to stop.
      feedback:
        A4R>:
          es: Habías llegado, pero el safari ha vaciado la casa.
          ca: Hi havies arribat, però el safari ha buidat la casa.
          en: You reached the house, but the safari emptied it.

  - board: |
      0 0 0 0 0 0 0 0
      0 0 4 0 0 0 3 0
      0 0 1 0 6 0 0 0
      0 0 0 0 0 0 0 0
    play: A3R>
    exercise:
      ask: ends
      hint:
        es: >-
          La casa se siembra en el sentido que ya llevabas, con la semilla que acaba de recibir.
        ca: La casa se sembra en el sentit que ja portaves, amb la llavor que acaba de rebre.
        en: >-
          The house is sown the way you were already going, with the seed that it has just
          received.
    expect:
      ends: B3
      house: {south: false}

  - play: A3R>
    until: choice
    frames: none
    expect: {holes: {A5: 7, A4: 0}}

  # Claims for earlier texts. They come last so that the steps above keep their anchors.

  # The step `no-choice`.
  - from: no-choice
    play: A3L
    until: {lap: 1}
    frames: none
    expect: {holes: {A5: 7, A6: 0}}

  - play: A3L
    frames: none
    expect: {takes: [a6, a4]}

  # Exercise 1.
  - board: |
      0 0 0 0 0 0 0 0
      2 0 0 4 0 0 2 0
      0 0 0 1 6 0 0 0
      0 0 0 0 0 0 0 0
    play: A4R
    until: choice
    frames: none
    expect: {takes: [a5], laps: 1, holes: {A5: 7}}

  - play: A4R>
    frames: none
    expect: {holes: {A5: 0}, house: {south: false}}
