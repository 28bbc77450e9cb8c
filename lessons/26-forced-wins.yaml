title:
  es: Victorias forzadas
  ca: Victòries forçades
  en: Forced wins
summary:
  es: Gana en dos, en tres y en cuatro jugadas, responda lo que responda el rival.
  ca: Guanya en dues, en tres i en quatre jugades, respongui el que respongui el rival.
  en: Win in two, three and four moves, whatever your opponent answers.
source:
  es: >-
    El segundo problema en tres jugadas ya estaba publicado. Los demás salen de partidas jugadas
    por el programa.
  ca: >-
    El segon problema en tres jugades ja estava publicat. Els altres surten de partides jugades
    pel programa.
  en: >-
    The second win in three is a published puzzle. The others come from games that the program
    played.

steps:
  - text:
      es: >-
        Solo cuentan tus jugadas: ganar en dos es hacer una jugada y, sea cual sea la réplica,
        ganar con la jugada siguiente. Como capturar es obligatorio, el rival suele tener pocas respuestas. Monta
        cada posición en un tablero y tómate tu tiempo.
      ca: >-
        Només compten les teves jugades: guanyar en dues és moure, rebre qualsevol resposta i
        guanyar amb la jugada següent. Com que capturar és obligatori, el rival sol tenir poques
        respostes. Munta cada posició en un tauler i pren-t’ho amb calma.
      en: >-
        Only your own moves count: to win in two is to move, meet any reply, and win with your
        next. Capturing is compulsory, so your opponent often has few replies. Set each position
        up on a board, and take your time.

  - id: in-two
    heading:
      es: En dos
      ca: En dues
      en: In two
    board: |
      0 3 0 1 0 1 2 0
      0 0 1 0 0 0 1 1
      5 4 0 8 1 3 5 6
      0 2 7 1 2 0 2 8
    exercise:
      goal: {wins-in: 2}
      answers: [B3R]
      hint:
        es: Solo tienes dos capturas. Deja a Norte con un único agujero delantero.
        ca: Només tens dues captures. Deixa Nord amb un sol forat anterior.
        en: You have only two captures. Leave North with just one front hole.
      solution:
        es: "{{ move }} toma a2 y a1, y a Norte solo le queda a6 en la fila delantera."
        ca: "{{ move }} pren a2 i a1, i a la fila anterior de Nord només hi queda a6."
        en: "{{ move }} takes a2 and a1, leaving North only a6 in front."

  - play: B3R
    frames: none
    expect: {takes: [a2, a1], holes: {a1: 0, a2: 0, a3: 0, a4: 0, a5: 0, a6: 1, a7: 0, a8: 0}}

  - board: |
      1 1 1 0  0 0 0  0
      0 0 3 1  0 0 0  1
      2 5 0 10 0 2 10 0
      1 1 1 1  0 1 2  0
    stock: {south: 10, north: 10}
    exercise:
      goal: {wins-in: 2}
      answers: [A4R]
      hint:
        es: La captura está clara; la duda es el kichwa.
        ca: La captura és clara; el dubte és el kichwa.
        en: The capture is plain; the question is which kichwa.
      solution:
        es: La semilla de a5 tiene que entrar por la derecha.
        ca: La llavor d’a5 ha d’entrar per la dreta.
        en: The seed from a5 has to enter on the right.

  - board: |
      9 1 6 0 6 2 1 0
      0 0 0 0 9 4 5 1
      0 7 1 3 1 0 0 0
      2 0 1 0 1 3 0 1
    turn: north
    exercise:
      goal: {wins-in: 2}
      answers: [a2L*]
      hint:
        es: "No hay captura: se gana con un takasa."
        ca: "No hi ha cap captura: es guanya amb un takasa."
        en: "There is no capture: a takasa wins."
      solution:
        es: "{{ move }} no captura nada, pero deja a Sur sin defensa."
        ca: "{{ move }} no captura res, però deixa Sud sense defensa."
        en: "{{ move }} captures nothing, but leaves South no defence."

  - id: in-three
    heading:
      es: En tres
      ca: En tres
      en: In three
    board: |
      2 1 0 0 0 0 1 1
      1 1 7 2 4 2 3 2
      0 7 0 3 0 2 7 1
      5 3 0 2 1 4 2 0
    exercise:
      goal: {wins-in: 3}
      answers: [A6L]
      hint:
        es: No es la captura más grande. Empieza por a5.
        ca: No és la captura més grossa. Comença per a5.
        en: It isn’t the biggest capture. Begin with a5.
      solution:
        es: >-
          {{ move }} toma solo {{ captured | seeds }}, de a5 y a2, pero es la única que gana en
          tres.
        ca: >-
          {{ move }} només pren {{ captured | seeds }}, d’a5 i a2, però és l’única que guanya en
          tres.
        en: >-
          {{ move }} takes only {{ captured | seeds }}, from a5 and a2, but nothing else wins in
          three.

  - play: A6L
    frames: none
    expect: {takes: [a5, a2], captured: 5}

  - id: published
    board: |
      1 1 2 2 3  3 0 0
      1 2 2 0 12 0 2 0
      2 3 2 4 2  0 3 0
      8 0 1 5 2  1 0 0
    turn: north
    exercise:
      goal: {wins-in: 3}
      answers: [a4L]
      hint:
        es: "Esta vez, atrévete con tu montón más grande."
        ca: "Aquesta vegada sí: atreveix-te amb la teva pila més grossa."
        en: This time, be bold with your biggest heap.
      solution:
        es: >-
          {{ move }} captura {{ captured | seeds }} en {{ laps }} siembras y a Sur solo le deja
          A4 en la fila delantera.
        ca: >-
          {{ move }} captura {{ captured | seeds }} en {{ laps }} sembres i deixa Sud només amb A4
          a la fila anterior.
        en: >-
          {{ move }} captures {{ captured | seeds }} in {{ laps }} laps, and leaves South only A4
          in front.

  - play: a4L
    frames: none
    expect: {holes: {A1: 0, A2: 0, A3: 0, A4: x, A5: 0, A6: 0, A7: 0, A8: 0}}

  - id: in-four
    heading:
      es: En cuatro
      ca: En quatre
      en: In four
    board: |
      1 0 2 2 1 0 3 2
      4 3 3 4 1 1 0 0
      2 0 0 0 0 3 4 0
      5 5 3 1 5 0 4 5
    exercise:
      goal: {wins-in: 4}
      answers: [B5L]
      hint:
        es: >-
          Dos jugadas capturan a8 y nada más. Fíjate en lo que deja cada una en la fila trasera.
        ca: >-
          Dues jugades capturen a8 i res més. Fixa’t en què deixa cadascuna a la fila posterior.
        en: Two moves capture a8 and nothing else. See what each leaves in the back row.
      solution:
        es: >-
          {{ move }} y B3L dejan iguales las filas delanteras, pero solo la primera de las
          dos jugadas gana en cuatro.
        ca: >-
          {{ move }} i B3L deixen les mateixes files anteriors, però només la primera guanya en
          quatre.
        en: "{{ move }} and B3L leave the same front rows, but only the first wins in four."

  - play: B5L
    frames: none
    expect:
      takes: [a8]
      board: |
        0 3 3 4 1 1 0 0
        4 1 1 1 0 3 4 0

  - from: in-four
    play: B3L
    frames: none
    expect:
      takes: [a8]
      board: |
        0 3 3 4 1 1 0 0
        4 1 1 1 0 3 4 0

  - heading:
      es: ¿Y ahora?
      ca: I ara?
      en: What next?
    text:
      es: >-
        Ya sabes todo lo necesario para jugar una partida de campeonato. Busca un rival, o
        enfréntate al ordenador en el [tablero de práctica](practice). Para las dudas tienes la
        [referencia de reglas](reference) y el [glosario](glossary).
      ca: >-
        Ja saps tot el que cal per jugar una partida de campionat. Busca un rival, o enfronta’t a
        l’ordinador al [tauler de pràctica](practice). Per als dubtes tens la
        [referència de regles](reference) i el [glossari](glossary).
      en: >-
        You now know all that you need to play a championship game. Find an opponent, or take on
        the computer at the [practice board](practice). When a doubt comes up, there are the
        [rules reference](reference) and the [glossary](glossary).

  # Claims for earlier texts. They come last so that the steps above keep their anchors.

  # Exercise 1.
  - from: in-two
    frames: none
    expect: {moves: [B3R, B7R]}

  # Exercise 2.
  - board: |
      1 1 1 0  0 0 0  0
      0 0 3 1  0 0 0  1
      2 5 0 10 0 2 10 0
      1 1 1 1  0 1 2  0
    stock: {south: 10, north: 10}
    frames: none
    expect: {moves: [A4L, A4R]}

  - play: A4R
    frames: none
    expect: {takes: [a5], captured: 1, ends: A8}

  # Exercise 3.
  - board: |
      9 1 6 0 6 2 1 0
      0 0 0 0 9 4 5 1
      0 7 1 3 1 0 0 0
      2 0 1 0 1 3 0 1
    turn: north
    frames: none
    expect: {moves: [a2L*, a2R*, a3L*, a3R*, a4L*, a4R*]}

  # Exercise 4.
  - from: in-three
    play: B6R
    frames: none
    expect: {captured: 16}

  # Exercise 6.
  - from: in-four
    frames: none
    expect: {moves: [B3L, B5L, B7R]}

  - from: in-four
    play: B7R
    frames: none
    expect: {captured: 15}
