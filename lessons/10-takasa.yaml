title:
  es: "Takasa: jugar sin capturar"
  ca: "Takasa: jugar sense capturar"
  en: "Takasa: moving without a capture"
summary:
  es: Qué puedes hacer en namua cuando no hay captura, y qué no.
  ca: Què pots fer en namua quan no hi ha cap captura, i què no.
  en: What you may and may not do in namua when there is no capture.

steps:
  - id: takasa
    board: |
      0 0 0 0 0 0 0 0
      2 0 0 0 0 0 0 2
      0 1 0 0 0 3 0 0
      0 0 0 0 0 0 0 0
    play: A6L
    text:
      es: >-
        Ningún agujero ocupado de Sur tiene semillas enfrente, y pasar no está permitido. Toca un
        [[takasa]]: poner la semilla, levantar el agujero y sembrar, con los [[relay|relevos]] que
        salgan. **Un takasa no captura nunca**, caigan donde caigan sus semillas. Aquí la letra
        vuelve a indicar hacia dónde arranca la mano.
      ca: >-
        Cap forat ocupat de Sud no té llavors al davant, i no es pot passar el torn. Toca un [[takasa]]:
        posar la llavor, aixecar el forat i sembrar, amb els [[relay|relleus]] que surtin. **Un
        takasa no captura mai**, caiguin on caiguin les llavors. Aquí la lletra torna a indicar
        cap on arrenca la mà.
      en: >-
        None of South’s occupied holes faces seeds, and passing is not allowed. So South plays a
        [[takasa]]: place the seed, lift the hole and sow, with whatever [[relay|relays]] follow.
        **A takasa never captures**, wherever its seeds fall. Here the letter once more gives the
        way the hand sets off.
    expect:
      shows: [namua-takasa]
      kind: takasa
      captured: 0
      laps: 2
      ends: B1

  - id: singles
    heading:
      es: Las semillas sueltas esperan
      ca: Les llavors soles s’esperen
      en: Single seeds wait
    board: |
      0 0 0 0 0 0 0 0
      2 0 0 0 0 0 0 2
      0 1 0 0 0 3 0 0
      0 0 0 0 0 0 0 0
    play: A2R
    text:
      es: >-
        Sur no podía empezar en A2. **El agujero debe tener al menos dos semillas** antes de
        recibir la de la reserva. Hay dos excepciones: que en tu fila delantera solo queden
        semillas sueltas, o que tengas la [[functional|casa activa]], como verás en la
        [próxima lección](11-the-house). En cambio, para capturar en namua siempre basta con una
        sola semilla.
      ca: >-
        Sud no podia començar a A2. **El forat ha de tenir almenys dues llavors** abans de rebre
        la de la reserva. Hi ha dues excepcions: que a la teva fila anterior només quedin llavors
        soles, o que tinguis la [[functional|casa activa]], com veuràs a la
        [lliçó següent](11-the-house). Per capturar, en canvi, en namua sempre n’hi ha prou amb
        una llavor.
      en: >-
        South could not have begun in A2. **The hole must hold at least two seeds** before the one
        from the stock goes in. There are two exceptions: when your front row has nothing but
        single seeds, and when you have a [[functional|functional house]], which the
        [next lesson](11-the-house) explains. For a namua capture, on the other hand, one seed is
        always enough.
    expect:
      illegal: singleton
      shows: [namua-singleton]
      moves: [A6L, A6R]

  - board: |
      0 0 0 0 0 0 0 0
      2 0 0 0 0 0 0 2
      0 1 0 0 0 1 0 0
      0 0 0 0 0 0 0 0
    play: A2R
    text:
      es: Ahora solo hay semillas sueltas, y cualquiera de ellas sirve.
      ca: Ara només hi ha llavors soles, i qualsevol serveix.
      en: Now there are only single seeds, and either of them will do.
    expect:
      kind: takasa
      ends: A4

  - id: lone-kichwa
    heading:
      es: El kichwa solitario
      ca: El kichwa solitari
      en: The lone kichwa
    board: |
      0 0 0 0 0 0 0 0
      0 0 2 0 0 0 3 0
      3 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0
    play: A1L
    text:
      es: >-
        Si tu único agujero delantero ocupado es un [[kichwa]], **debes sembrarlo hacia el centro**.
        Hacia el otro lado, las semillas se irían a la fila trasera y dejarías vacía tu propia
        fila delantera.
      ca: >-
        Si l’únic forat ocupat de la teva fila anterior és un [[kichwa]], **l’has de sembrar cap
        al centre**. Cap a l’altra banda, les llavors anirien a la fila posterior i tu mateix et
        buidaries l’anterior.
      en: >-
        If a [[kichwa]] is all that you have in your front row, **you must sow it toward the
        centre**. The other way, the seeds would go to the back row, and you would have emptied
        your own front row.
    expect:
      illegal: lone-kichwa
      shows: [lone-kichwa]
      moves: [A1R]

  - heading:
      es: Te toca
      ca: Et toca
      en: Your turn
    board: |
      0 0 0 0 0 0 0 0
      2 0 0 0 0 0 2 0
      0 1 2 0 0 3 0 0
      0 0 0 0 0 0 0 0
    text:
      es: Juega un takasa que termine en B7 con una sola siembra.
      ca: Juga un takasa que acabi a B7 amb una sola sembra.
      en: Play a takasa that ends in B7 after just one lap.
    exercise:
      goal: {ends: B7, laps: 1}
      answers: [A6R]
      hint:
        es: No olvides contar la semilla de la reserva.
        ca: No t’oblidis de comptar la llavor de la reserva.
        en: Don’t forget to count the seed from the stock.
      solution:
        es: "Desde A6: A7, A8, B8 y B7."
        ca: "Des d’A6: A7, A8, B8 i B7."
        en: "From A6: A7, A8, B8 and B7."
      feedback:
        A3R:
          es: Termina en B7, pero necesita un relevo en A6.
          ca: Acaba a B7, però necessita un relleu a A6.
          en: It ends in B7, but needs a relay in A6.

  - play: A3R
    frames: none
    expect: {ends: B7, laps: 2}

  - board: |
      0 0 0 0 0 0 0 0
      0 2 0 0 0 0 2 0
      2 0 1 0 0 2 0 0
      0 0 0 0 0 0 0 0
    play: A6L
    exercise:
      ask: ends
      hint:
        es: Hay más de un relevo.
        ca: Hi ha més d’un relleu.
        en: There is more than one relay.
    expect:
      ends: B3
      laps: 3

  # Claims for earlier texts. They come last so that the steps above keep their anchors.

  # The step that plays A2R.
  - board: |
      0 0 0 0 0 0 0 0
      2 0 0 0 0 0 0 2
      0 1 0 0 0 1 0 0
      0 0 0 0 0 0 0 0
    frames: none
    expect: {moves: [A2L, A2R, A6L, A6R]}

  # Exercise 1.
  - board: |
      0 0 0 0 0 0 0 0
      2 0 0 0 0 0 2 0
      0 1 2 0 0 3 0 0
      0 0 0 0 0 0 0 0
    play: A6R
    until: {lap: 1}
    frames: none
    expect: {holes: {A7: 1, A8: 1, B8: 1, B7: 1}}

  - play: A3R
    until: {lap: 1}
    frames: none
    expect: {holes: {A6: 4, A7: 0}}
