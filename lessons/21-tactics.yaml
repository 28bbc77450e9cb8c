title:
  es: Primeras tácticas
  ca: Primeres tàctiques
  en: First tactics
summary:
  es: Antes de mover, calcula tu jugada hasta el final y mira qué le dejas al rival.
  ca: Abans de moure, compta la jugada fins al final i mira què deixes al rival.
  en: Before you move, count your move to its end, and see what it leaves your opponent.

steps:
  - id: choice
    heading:
      es: La captura mayor no siempre es la mejor
      ca: La captura més grossa no sempre és la millor
      en: The biggest capture isn’t always best
    board: |
      0 0 0 0 0 0 0 0
      3 2 1 0 0 0 0 4
      3 2 0 0 0 0 0 0
      0 0 0 0 0 0 0 0
    stock: {south: 5, north: 5}
    text:
      es: Sur puede capturar {{ a8 | seeds }} desde A1 o {{ a7 }} desde A2. ¿Qué harías tú?
      ca: Sud pot capturar {{ a8 | seeds }} des d’A1 o {{ a7 }} des d’A2. Tu què faries?
      en: South can capture {{ a8 | seeds }} from A1, or {{ a7 }} from A2. Which would you play?
    expect:
      moves: [A1, A2]

  - id: greedy
    play: A1
    frames: result
    text:
      es: >-
        La captura mayor deja toda la fila de Sur apiñada en un rincón, y en buena parte frente a
        semillas de Norte.
      ca: >-
        La captura més grossa deixa tota la fila de Sud apinyada en un racó, i en bona part davant
        de llavors de Nord.
      en: >-
        The bigger capture leaves South’s whole row huddled in a corner, much of it facing North’s
        seeds.
    expect:
      captured: 3
      wins-in: 1
      board: |
        0 2 1 0 0 0 0 4
        5 3 1 0 0 0 0 0

  - play: a7
    text:
      es: Una sola [[chain|cadena]] se la lleva entera.
      ca: Una sola [[chain|cadena]] s’emporta tota la fila.
      en: One [[chain]] sweeps it all away.
    expect:
      winner: north
      captured: 9

  - from: choice
    play: A2
    frames: result
    text:
      es: >-
        La captura pequeña reparte las semillas por la fila, y la partida sigue. Acostúmbrate a
        calcular también la respuesta del rival.
      ca: >-
        La captura petita reparteix les llavors per la fila, i la partida continua. Acostuma’t a
        comptar també la resposta del rival.
      en: >-
        The smaller capture spreads the seeds along the row, and the game goes on. Make a habit of
        counting your opponent’s reply too.
    expect:
      captured: 2
      ends: A6
      winner: none
      board: |
        3 0 1 0 0 0 0 4
        4 0 1 1 1 1 0 0

  - id: quiet
    heading:
      es: No regales una captura
      ca: No regalis cap captura
      en: Don’t give away a capture
    board: |
      0 0 0 0 0 0 0 0
      1 0 1 0 0 1 0 0
      0 0 0 1 0 0 1 0
      0 0 0 0 0 0 0 0
    play: A7R
    frames: result
    text:
      es: >-
        En [[namua]], cada semilla que dejas frente a las del rival es una captura para él. De los
        cuatro [[takasa]] posibles, solo este evita A1, A3 y A6, y Norte tiene que responder sin
        capturar.
      ca: >-
        En [[namua]], cada llavor que deixes davant de les del rival és una captura per a ell.
        Dels quatre [[takasa]] possibles, només aquest evita A1, A3 i A6, i Nord ha de respondre
        sense capturar.
      en: >-
        In [[namua]], every seed that you leave facing your opponent’s is a capture for them. Of
        the four possible [[takasa]] moves, only this one avoids A1, A3 and A6, so North has to
        answer without capturing.
    marks:
      - holes: [A1, A3, A6]
        label:
          es: frente a semillas
          ca: davant de llavors
          en: facing seeds
    expect:
      moves: [a3L*, a3R*, a6L*, a6R*, a8L*, a8R*]
      holes: {A1: 0, A3: 0, A6: 0}

  - board: |
      0 0 0 0 0 0 0 0
      1 0 1 0 0 1 0 0
      0 0 0 1 0 0 1 0
      0 0 0 0 0 0 0 0
    play: A4L
    frames: none
    expect: {holes: {A3: 1}}

  - board: |
      0 0 0 0 0 0 0 0
      1 0 1 0 0 1 0 0
      0 0 0 1 0 0 1 0
      0 0 0 0 0 0 0 0
    play: A4R
    frames: none
    expect: {holes: {A6: 1}}

  - board: |
      0 0 0 0 0 0 0 0
      1 0 1 0 0 1 0 0
      0 0 0 1 0 0 1 0
      0 0 0 0 0 0 0 0
    play: A7L
    frames: none
    expect: {holes: {A6: 1}}

  - id: trap
    heading:
      es: Prepara la captura
      ca: Prepara la captura
      en: Set up a capture
    board: |
      0 0 0 0 0 0 0 0
      0 0 0 2 1 0 0 1
      0 0 1 2 2 0 0 0
      0 1 0 0 0 0 0 0
    stage: mtaji
    text:
      es: >-
        En [[mtaji]], un takasa puede decidir la partida. Aquí Sur **gana en dos**: haga lo que
        haga Norte, la segunda jugada de Sur será la última.
      ca: >-
        En [[mtaji]], un takasa pot decidir la partida. Aquí Sud **guanya en dues jugades**: faci el que
        faci Nord, la segona jugada de Sud serà l’última.
      en: >-
        In [[mtaji]], a takasa can decide the game. Here South **wins in two**: whatever North
        does, South’s second move will be the last.
    expect:
      wins-in: 2

  - play: A4L** a5L A3R
    frames: laps
    text:
      es: >-
        La [[takasia]] inmoviliza a4, y Norte tiene que deshacer su único montón. Sur captura y lo
        deja sin jugada. Con a5R el final habría sido el mismo.
      ca: >-
        La [[takasia]] immobilitza a4, i Nord ha de desfer la seva única pila. Sud captura i el
        deixa sense jugada. Amb a5R el final hauria estat el mateix.
      en: >-
        [[takasia|Takasia]] pins a4 down, and North has to break up the only heap. South captures,
        and North has no move. After a5R the end would have been the same.
    expect:
      winner: south
      kind: capture

  - from: trap
    play: A4L** a5R A3R
    frames: none
    expect:
      winner: south

  - heading:
      es: Te toca
      ca: Et toca
      en: Your turn
    board: |
      0 0 0 0 0 0 0 0
      0 1 0 0 2 0 1 0
      0 0 1 0 0 0 0 1
      0 0 0 0 0 0 0 0
    text:
      es: "No le dejes ninguna captura a Norte: A2, A5 y A7 deben quedar vacíos."
      ca: "No deixis cap captura a Nord: A2, A5 i A7 han de quedar buits."
      en: "Leave North no capture: A2, A5 and A7 must stay empty."
    exercise:
      goal: {holes: {A2: 0, A5: 0, A7: 0}}
      answers: [A8R]
      hint:
        es: En la fila trasera no se captura.
        ca: A la fila posterior no s’hi captura.
        en: Nothing is captured in the back row.
      solution:
        es: Las semillas se refugian en B8 y B7. Está permitido porque el kichwa no estaba solo.
        ca: Les llavors es refugien a B8 i B7. Està permès perquè el kichwa no era sol.
        en: >-
          The seeds take shelter in B8 and B7. That is allowed, because the kichwa was not alone.

  - board: |
      0 0 0 0 0 0 0 0
      1 3 0 0 2 2 0 0
      1 0 0 1 1 2 0 0
      0 0 0 0 0 0 0 0
    stock: {south: 5, north: 5}
    exercise:
      goal: {wins-in: 1}
      answers: [A1]
      hint:
        es: Sigue hasta el final incluso la captura más pequeña.
        ca: Segueix fins al final fins i tot la captura més petita.
        en: Follow even the smallest capture to its end.
      solution:
        es: La semilla de a8 desata una cadena que captura {{ captured }} en total.
        ca: La llavor d’a8 desferma una cadena que en suma {{ captured }}.
        en: The seed from a8 sets off a chain that takes {{ captured }} in all.

  - board: |
      0 0 0 0 0 0 0 0
      1 0 0 1 0 3 0 0
      0 0 2 2 0 0 0 1
      0 2 0 0 0 0 0 0
    stage: mtaji
    exercise:
      goal: {wins-in: 2}
      answers: [A3L**]
      hint:
        es: Busca un bloqueo.
        ca: Busca un bloqueig.
        en: Look for a block.
      solution:
        es: "{{ move }} bloquea a8. Norte tiene que sembrar a3, y Sur remata con una captura."
        ca: "{{ move }} bloqueja a8. Nord ha de sembrar a3, i Sud remata amb una captura."
        en: "{{ move }} blocks a8. North has to sow a3, and South finishes with a capture."

  - play: A3L
    frames: none
    expect: {takasia: a8, moves: [a3L, a3R]}

  - play: a3L B2L
    frames: none
    expect: {kind: capture, winner: south}

  - board: |
      0 0 0 0 0 0 0 0
      1 0 0 1 0 3 0 0
      0 0 2 2 0 0 0 1
      0 2 0 0 0 0 0 0
    stage: mtaji
    play: A3L a3R B2L
    frames: none
    expect: {kind: capture, winner: south}

  # Claims for earlier texts. They come last so that the steps above keep their anchors.

  # The step `quiet`.
  - board: |
      0 0 0 0 0 0 0 0
      1 0 1 0 0 1 0 0
      0 0 0 1 0 0 1 0
      0 0 0 0 0 0 0 0
    frames: none
    expect: {moves: [A4L*, A4R*, A7L*, A7R*]}

  # The step that plays A4L** a5L A3R.
  - from: trap
    play: A4L**
    frames: none
    expect: {takasia: a4, moves: [a5L, a5R]}

  - play: a5L A3R
    frames: none
    expect: {shows: [win-no-move], winner: south}

  # Exercise 1.
  - board: |
      0 0 0 0 0 0 0 0
      0 1 0 0 2 0 1 0
      0 0 1 0 0 0 0 1
      0 0 0 0 0 0 0 0
    play: A8R
    frames: none
    expect: {holes: {B8: 1, B7: 1}, moves: [a4L*, a4R*]}

  # Exercise 2.
  - board: |
      0 0 0 0 0 0 0 0
      1 3 0 0 2 2 0 0
      1 0 0 1 1 2 0 0
      0 0 0 0 0 0 0 0
    stock: {south: 5, north: 5}
    play: A1
    frames: none
    expect: {takes: [a8, a3, a7, a4], winner: south}
