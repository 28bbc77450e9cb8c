title:
  es: La casa activa
  ca: La casa activa
  en: The functional house
summary:
  es: Mientras está bien llena, la casa detiene los takasa y no se puede levantar porque sí.
  ca: Mentre és ben plena, la casa atura els takasa i no es pot aixecar perquè sí.
  en: While it is well filled, the house stops a takasa and can’t be lifted at will.

steps:
  - id: functional
    board: |
      0 0 0 0 0 0 0 0
      0 2 0 6 0 0 0 0
      0 0 1 0 6 0 2 0
      0 0 0 0 0 0 0 0
    text:
      es: >-
        Conservas tu [[nyumba|casa]] mientras nadie la haya vaciado. Si además tiene **seis
        semillas o más**, es una [[functional|casa activa]], como las dos con las que empieza la
        partida. En [[namua]], una casa activa tiene reglas propias, que verás en esta lección y
        en las dos siguientes.
      ca: >-
        Conserves la [[nyumba|casa]] mentre ningú no l’hagi buidat. Si a més té **sis llavors o
        més**, és una [[functional|casa activa]], com les dues amb què comença la partida. En
        [[namua]], una casa activa té regles pròpies, que veuràs en aquesta lliçó i en les dues
        següents.
      en: >-
        You own your [[nyumba|house]] for as long as nobody has emptied it. If it also holds **six
        seeds or more**, it is a [[functional|functional house]], like the two that a game starts
        with. In [[namua]] a functional house has rules of its own, which this lesson and the next
        two explain.
    marks:
      - holes: nyumba
        label:
          es: casas activas
          ca: cases actives
          en: functional houses
    expect:
      house: {south: true, north: true}
      moves: [A3L, A3R, A7L, A7R]

  - id: protected
    heading:
      es: Un takasa no empieza en ella
      ca: Un takasa no hi comença
      en: A takasa doesn’t start there
    play: A5R
    text:
      es: >-
        Mientras tengas otro agujero delantero ocupado, no puedes empezar un [[takasa]] en la casa
        activa: está protegida. A cambio, puedes empezarlo en cualquier otro, **aunque tenga una
        sola semilla**.
        Capturar desde la casa sí está permitido, y no la vacía.
      ca: >-
        Mentre tinguis un altre forat anterior ocupat, no pots començar un [[takasa]] a la casa
        activa: està protegida. A canvi, el pots començar en qualsevol altre, **encara que només
        tingui una
        llavor**. Capturar des de la casa sí que està permès, i no la buida.
      en: >-
        While you have another occupied front hole, you can’t begin a [[takasa]] in a functional
        house: it is protected. In return you may begin in any of the others, **even one with a
        single seed**.
        Capturing from the house is allowed, and doesn’t empty it.
    expect:
      illegal: house-protected
      shows: [house-protected]

  - id: takasa-stop
    heading:
      es: Un takasa se detiene en ella
      ca: Un takasa s’hi atura
      en: A takasa stops there
    play: A3R
    text:
      es: >-
        Sur juega su semilla suelta, y la siembra acaba en la casa. En otro agujero ocupado habría
        un [[relay|relevo]]; aquí **la jugada termina**, y la casa se queda con {{ A5 | seeds }}.
      ca: >-
        Sud juga la llavor sola, i la sembra acaba a la casa. En un altre forat ocupat hi hauria
        un [[relay|relleu]]; aquí **la jugada s’acaba**, i la casa es queda amb {{ A5 | seeds }}.
      en: >-
        South plays the single seed, and the lap ends in the house. In any other occupied hole
        there would be a [[relay]]; here **the move ends**, and the house keeps its
        {{ A5 | seeds }}.
    expect:
      shows: [takasa-stop]
      ends: A5
      laps: 1
      holes: {A5: 7}
      house: {south: true}

  - heading:
      es: Te toca
      ca: Et toca
      en: Your turn
    board: |
      0 0 0 0 0 0 0 0
      0 0 2 0 0 2 0 0
      0 1 0 0 7 0 2 2
      0 0 0 0 0 0 0 0
    text:
      es: Juega un takasa que se detenga en tu casa.
      ca: Juga un takasa que s’aturi a la teva casa.
      en: Play a takasa that stops in your house.
    exercise:
      goal: {ends: A5}
      answers: [A8L]
      hint:
        es: La última semilla tiene que caer justo en A5.
        ca: L’última llavor ha de caure just a A5.
        en: The last seed has to fall exactly in A5.
      solution:
        es: "Desde A8: A7, A6 y la casa."
        ca: "Des d’A8: A7, A6 i la casa."
        en: "From A8: A7, A6 and the house."
      feedback:
        A7L:
          es: Esta siembra pasa por la casa, pero no acaba en ella, así que no se detiene.
          ca: Aquesta sembra passa per la casa, però passar-hi no l’atura.
          en: This lap passes through the house, but passing doesn’t stop it.

  - board: |
      0 0 0 0 0 0 0 0
      0 0 0 0 0 2 3 0
      1 0 1 0 6 0 0 0
      0 0 0 0 0 0 0 0
    play: A1R
    exercise:
      ask: board
      hint:
        es: Primero hay un relevo en A3.
        ca: Primer hi ha un relleu a A3.
        en: First there is a relay in A3.
    expect:
      ends: A5
      board: |
        0 0 0 0 0 0 0 0
        0 0 0 0 0 2 3 0
        0 1 0 1 7 0 0 0
        0 0 0 0 0 0 0 0

  - play: A1R
    until: {lap: 1}
    frames: none
    expect: {holes: {A3: 2, A4: 0}}

  # Claims for earlier texts. They come last so that the steps above keep their anchors.

  # Exercise 1.
  - board: |
      0 0 0 0 0 0 0 0
      0 0 2 0 0 2 0 0
      0 1 0 0 7 0 2 2
      0 0 0 0 0 0 0 0
    play: A8L
    until: {lap: 1}
    frames: none
    expect: {ends: A5, holes: {A7: 3, A6: 1, A5: 8}}

  - play: A7L
    frames: none
    expect: {ends: A4, laps: 1, holes: {A5: 8}}
