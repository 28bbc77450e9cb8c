title:
  es: ¿Qué es el Bao?
  ca: Què és el Bao?
  en: What is Bao?
summary:
  es: De dónde viene el juego, cómo se gana y el gesto en el que se basa todo.
  ca: D’on ve el joc, com es guanya i el gest en què es basa tot.
  en: Where the game comes from, how it is won, and the one action that it is built on.
view: {seeds: both}

steps:
  - text:
      es: |
        Dos personas, un tablero con cuatro filas de agujeros y un montón de semillas: no hace
        falta más. El Bao es un [[mancala]] de África oriental, y lo encontrarás en Tanzania,
        Kenia, Mozambique, Malaui, Burundi y la República Democrática del Congo. Su nombre
        completo, *Bao la Kiswahili*, viene a decir «el tablero de los suajilis».

        Aquí aprenderás las reglas de campeonato, tal como las anotó Alex de Voogt junto a los
        maestros de Zanzíbar entre 1991 y 1995.
      ca: |
        Dues persones, un tauler amb quatre files de forats i un munt de llavors: no cal res més.
        El Bao és un [[mancala]] de l’Àfrica oriental, i el trobaràs a Tanzània, Kenya, Moçambic,
        Malawi, Burundi i la República Democràtica del Congo. El nom complet, *Bao la Kiswahili*,
        vol dir «el tauler dels suahilis».

        Aquí aprendràs les regles de campionat, tal com les va anotar Alex de Voogt amb els
        mestres de Zanzíbar entre el 1991 i el 1995.
      en: |
        Two people, a board with four rows of holes and a heap of seeds: that is all it takes. Bao
        is a [[mancala]] game from East Africa, and you will meet it in Tanzania, Kenya,
        Mozambique, Malawi, Burundi and the Democratic Republic of the Congo. Its full name, *Bao
        la Kiswahili*, means “the Swahili board”.

        This course teaches the championship rules, as Alex de Voogt wrote them down with the
        masters of Zanzibar between 1991 and 1995.

  - id: aim
    heading:
      es: El objetivo
      ca: L’objectiu
      en: The aim
    board: start
    text:
      es: |
        Llamaremos **Sur** a quien se sienta abajo y **Norte** a quien se sienta arriba. Juegan por
        turnos, y cada cual tiene sus dos filas. Así empieza la partida: casi todas las semillas
        esperan fuera, en la [[stock|reserva]], e irán entrando durante una primera etapa llamada
        [[namua]].

        No se cuentan puntos. Las semillas que le quitas al rival pasan a tus filas y siguen en
        juego. **Ganas si vacías su [[front-row|fila delantera]] o si lo dejas sin jugada.**
      ca: |
        Direm **Sud** a qui seu a baix i **Nord** a qui seu a dalt. Cadascú té les seves dues
        files, i juguen per torns. Així comença la partida: gairebé totes les llavors s’esperen a
        fora, a la [[stock|reserva]], i aniran entrant durant una primera fase anomenada
        [[namua]].

        No es compten punts. Les llavors que prens al rival passen a la teva banda i continuen en
        joc. **Guanyes si li buides la [[front-row|fila anterior]] o si el deixes sense jugada.**
      en: |
        We call the player at the bottom **South** and the one at the top **North**. They take
        turns, and each owns two rows. This is how a game begins: most of the seeds wait off the
        board, in the [[stock]], and come in during a first stage called [[namua]].

        Nobody keeps score. Seeds that you take from your opponent cross to your side and stay in
        play. **You win by emptying your opponent’s [[front-row|front row]], or by leaving them no
        move.**
    marks:
      - holes: a
        label:
          es: fila delantera de Norte
          ca: fila anterior de Nord
          en: North’s front row

  - id: sowing
    heading:
      es: El gesto básico
      ca: El gest bàsic
      en: The basic action
    board: |
      0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0
      0 0 3 0 0 0 0 0
      0 0 0 0 0 0 0 0
    stage: mtaji
    play: A3R
    frames: seeds
    view: {stock: false}
    text:
      es: |
        Despejemos el tablero y practiquemos sin reserva, como en la segunda etapa, el [[mtaji]].
        Cada agujero se nombra con la letra de su fila y su número. Sur levanta las
        {{ before.A3 | seeds }} de A3 y las deja caer de una en una en los agujeros siguientes.
        Eso es [[sow|sembrar]]. Aquí va hacia la derecha, pero podría haber ido hacia la
        izquierda.

        Junto a la figura verás la jugada escrita, A3R*. Por ahora basta con saber que R es la
        derecha (*right*) y L, la izquierda (*left*).
      ca: |
        Buidem el tauler i practiquem sense reserva, com a la segona fase, el [[mtaji]]. Cada
        forat s’anomena amb la lletra de la fila i el seu número. Sud aixeca les
        {{ before.A3 | seeds }} d’A3 i les deixa caure d’una en una als forats següents. Això és
        [[sow|sembrar]]. Aquí va cap a la dreta, però hauria pogut anar cap a l’esquerra.

        Al costat de la figura veuràs la jugada escrita, A3R*. De moment només et cal saber que R
        és la dreta (*right*) i L, l’esquerra (*left*).
      en: |
        Let’s clear the board and practise with no stock, as in the second stage, [[mtaji]]. A
        hole is named by its row’s letter and its number. South lifts the {{ before.A3 | seeds }}
        in A3 and drops them, one at a time, in the holes that follow. That is [[sow|sowing]].
        Here it goes to the right, but it could have gone to the left.

        The figure gives the move in writing, as A3R*. For now, all you need to know is that R is
        right and L is left.
    expect:
      ends: A6
      holes: {A3: 0, A4: 1, A5: 1, A6: 1}

  - heading:
      es: Te toca
      ca: Et toca
      en: Your turn
    board: |
      0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0
      0 0 2 0 0 0 3 0
      0 0 0 0 0 0 0 0
    stage: mtaji
    view: {stock: false}
    text:
      es: Elige un agujero y un sentido para que la última semilla caiga en A4.
      ca: Tria un forat i un sentit perquè l’última llavor caigui a A4.
      en: Choose a hole and a direction so that the last seed falls in A4.
    exercise:
      goal: {ends: A4}
      answers: [A7L]
      hint:
        es: Empieza a contar en el agujero vecino, no en el que levantas.
        ca: Comença a comptar al forat del costat, no al que aixeques.
        en: Start counting at the next hole, not at the one you lift.
      solution:
        es: "Siembra A7 hacia la izquierda: A6, A5, A4."
        ca: "Sembra A7 cap a l’esquerra: A6, A5, A4."
        en: "Sow A7 to the left: A6, A5, A4."
      feedback:
        A3R:
          es: En A4 cae la primera semilla, no la última.
          ca: A A4 hi cau la primera llavor, no l’última.
          en: A4 gets the first seed, not the last.

  - play: A7L
    until: {lap: 1}
    frames: none
    expect: {holes: {A6: 1, A5: 1, A4: 1}}

  - play: A3R
    frames: none
    expect: {ends: A5, holes: {A4: 1}}

  # Claims for earlier texts. They come last so that the steps above keep their anchors.

  # The step `sowing`.
  - board: |
      0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0
      0 0 3 0 0 0 0 0
      0 0 0 0 0 0 0 0
    stage: mtaji
    frames: none
    expect: {moves: [A3L, A3R]}
