title:
  es: Empezar la partida
  ca: Començar la partida
  en: Starting a game
summary:
  es: Dónde van las semillas, para qué sirve la reserva y cómo es la primera jugada.
  ca: On van les llavors, per a què serveix la reserva i com és la primera jugada.
  en: Where the seeds go, what the stock is for, and what a first move looks like.
source:
  es: La posición inicial es el diagrama 2 de Jordi Climent.
  ca: La posició inicial és el diagrama 2 de Jordi Climent.
  en: The starting position is Jordi Climent’s diagram 2.
view: {seeds: both}

steps:
  - id: set-up
    heading:
      es: La posición inicial
      ca: La posició inicial
      en: The set-up
    board: start
    text:
      es: |
        Reúne 64 semillas, o [[kete]], y dale la mitad a tu rival. Pon {{ A5 }} en tu
        [[nyumba|casa]] y {{ A6 }} en cada uno de los dos agujeros que tiene a su derecha. Las
        {{ stock.south }} que te sobran son tu [[stock|reserva]]. Empieza Sur.

        La partida tiene dos etapas: mientras te queda reserva estás en [[namua]], y cuando se
        acaba, en [[mtaji]].
      ca: |
        Aplega 64 llavors, o [[kete]], i dona’n la meitat al rival. Posa’n {{ A5 }} a la teva
        [[nyumba|casa]] i {{ A6 }} a cadascun dels dos forats que té a la dreta. Les
        {{ stock.south }} que et sobren són la teva [[stock|reserva]]. Comença Sud.

        La partida té dues fases: mentre et queda reserva ets en [[namua]], i quan s’acaba, en
        [[mtaji]].
      en: |
        Gather 64 seeds, or [[kete]], and give half to your opponent. Put {{ A5 }} in your
        [[nyumba|house]] and {{ A6 }} in each of the two holes to its right. The {{ stock.south }}
        left over are your [[stock]]. South begins.

        A game has two stages: you are in [[namua]] while you have stock, and in [[mtaji]] once it
        is gone.
    expect:
      board: |
        0 0 0 0 0 0 0 0
        0 2 2 6 0 0 0 0
        0 0 0 0 6 2 2 0
        0 0 0 0 0 0 0 0
      stock: {south: 22, north: 22}
      turn: south
      stage: namua

  - id: first-move
    heading:
      es: La primera jugada
      ca: La primera jugada
      en: The first move
    play: A7L
    text:
      es: |
        En namua, toda jugada empieza igual: **pones una semilla de la reserva en un agujero de tu
        fila delantera que ya tenga alguna**. Si no hay nada que capturar, como ahora, levantas
        ese agujero entero y lo siembras hacia donde quieras. Una jugada así, sin captura, es un
        [[takasa]].

        Sur elige A7 y va hacia la izquierda. Le quedan {{ stock.south | seeds }} en la reserva.
      ca: |
        En namua, totes les jugades comencen igual: **poses una llavor de la reserva en un forat
        de la teva fila anterior que ja en tingui alguna**. Si no hi ha res per capturar, com aquí,
        aixeques tot aquell forat i el sembres cap on vulguis. Una jugada així, sense captura, és
        un [[takasa]].

        Sud tria A7 i va cap a l’esquerra. Li queden {{ stock.south | seeds }} a la reserva.
      en: |
        In namua every move begins the same way: **you put one seed from your stock in a front
        hole of yours that already holds some**. If there is nothing to capture, as now, you lift
        that whole hole and sow it either way. Such a move, with no capture, is a [[takasa]].

        South picks A7 and goes left. That leaves {{ stock.south | seeds }} in the stock.
    expect:
      kind: takasa
      ends: A4
      stock: {south: 21, north: 22}
      holes: {A4: 1, A5: 7, A6: 3, A7: 0}

  - id: front-row-only
    heading:
      es: Dónde no va la semilla
      ca: On no va la llavor
      en: Where the seed may not go
    board: |
      0 0 0 0 0 0 0 0
      0 2 2 6 0 0 0 0
      0 0 0 0 6 2 2 0
      0 0 2 0 0 0 0 0
    play: B3R
    text:
      es: La fila trasera no vale, aunque tenga semillas, como en este tablero.
      ca: La fila posterior no val, encara que tingui llavors, com en aquest tauler.
      en: The back row won’t do, even when it holds seeds, as on this board.
    expect:
      illegal: namua-back-row
      shows: [namua-front-row]

  - from: set-up
    play: A3R
    text:
      es: >-
        Tampoco vale un agujero vacío. Y la casa tiene [reglas propias](11-the-house) que impiden
        abrir con ella, así que la primera jugada sale siempre de A6 o de A7.
      ca: >-
        Tampoc no val un forat buit. I la casa té [regles pròpies](11-the-house) que impedeixen
        començar-hi, de manera que la primera jugada sempre surt d’A6 o d’A7.
      en: >-
        Nor will an empty hole. And the house has [rules of its own](11-the-house) that keep you
        from opening with it, so the first move always comes from A6 or A7.
    expect:
      illegal: empty-hole
      moves: [A6L, A6R, A7L, A7R]

  - heading:
      es: Te toca
      ca: Et toca
      en: Your turn
    from: set-up
    text:
      es: Abre la partida de modo que la última semilla caiga en A3.
      ca: Obre la partida de manera que l’última llavor caigui a A3.
      en: Open the game so that the last seed falls in A3.
    exercise:
      goal: {ends: A3}
      answers: [A6L]
      hint:
        es: Cuenta también la semilla que viene de la reserva.
        ca: Compta també la llavor que ve de la reserva.
        en: Count the seed from the stock too.
      solution:
        es: Con la semilla nueva, A6 alcanza para A5, A4 y A3.
        ca: Amb la llavor nova, A6 en té prou per sembrar a A5, A4 i A3.
        en: With the new seed, A6 has enough for A5, A4 and A3.

  - from: set-up
    text:
      es: Abre la partida de modo que tu casa quede con siete semillas.
      ca: Obre la partida de manera que la teva casa quedi amb set llavors.
      en: Open the game so that your house is left with seven seeds.
    exercise:
      goal: {holes: {A5: 7}}
      answers: [A6L, A7L]
      hint:
        es: La siembra tiene que pasar por la casa.
        ca: La sembra ha de passar per la casa.
        en: The sowing has to pass through the house.
      solution:
        es: >-
          Sirven las dos jugadas hacia la izquierda: al pasar, la casa recibe su semilla como
          cualquier otro agujero.
        ca: >-
          Serveixen les dues jugades cap a l’esquerra: quan la sembra hi passa, la casa rep una llavor com
          qualsevol altre forat.
        en: "Both moves to the left work: the house gets its seed in passing, like any other hole."

  # Claims for earlier texts. They come last so that the steps above keep their anchors.

  # Exercise 1.
  - from: set-up
    play: A6L
    frames: none
    expect: {laps: 1, holes: {A5: 7, A4: 1, A3: 1}}
