title:
  es: "Tu primera partida: Bao la Kujifunza"
  ca: "La teva primera partida: Bao la Kujifunza"
  en: "Your first game: Bao la Kujifunza"
summary:
  es: La versión para principiantes se juega entera en mtaji, sin casa ni takasia.
  ca: La versió per a principiants es juga tota en mtaji, sense casa ni takasia.
  en: The beginners’ game is all mtaji, with no house and no takasia.
variant: kujifunza

steps:
  - id: set-up
    board: start
    text:
      es: >-
        Ya conoces las reglas, pero son muchas para aplicarlas todas de golpe. El [[kujifunza]] deja
        solo lo esencial: pon {{ A1 | seeds }} en cada agujero y juega desde el principio como en
        [[mtaji]]. No hay reserva ni takasia, y el agujero cuadrado es uno más. Se gana igual que
        siempre.
      ca: >-
        Ja coneixes les regles, però són massa per estrenar-les totes alhora. El [[kujifunza]]
        deixa només l’essencial: posa {{ A1 | seeds }} a cada forat i juga des del principi com en
        [[mtaji]]. No hi ha reserva ni takasia, i el forat quadrat és com els altres. Es guanya com
        sempre.
      en: >-
        You know the rules now, but they are a lot to try out at once. [[kujifunza]] keeps only
        the heart of the game: put {{ A1 | seeds }} in every hole and play from the start as in
        [[mtaji]]. There is no stock and no takasia, and the square hole is like any other. You
        win in the usual ways.
    expect:
      stage: mtaji
      board: |
        2 2 2 2 2 2 2 2
        2 2 2 2 2 2 2 2
        2 2 2 2 2 2 2 2
        2 2 2 2 2 2 2 2

  - id: first-move
    play: A6L
    text:
      es: >-
        Con el tablero lleno hay [[chain|cadenas]] desde la primera jugada. Esta reúne
        {{ captured | seeds }}. Síguela despacio, a ser posible con semillas de verdad.
      ca: >-
        Amb el tauler ple hi ha [[chain|cadenes]] des de la primera jugada. Aquesta aplega
        {{ captured | seeds }}. Segueix-la a poc a poc, si pot ser amb llavors de debò.
      en: >-
        On a full board there are [[chain|chains]] from the very first move. This one gathers
        {{ captured | seeds }}. Follow it slowly, with real seeds if you can.
    expect:
      takes: [a5, a2, a6]
      captured: 6
      ends: A7

  - from: set-up
    play: A1L
    text:
      es: |
        Capturar sigue siendo obligatorio. Esta siembra acabaría en la fila trasera, así que no
        vale como apertura.

        Cuando hayas resuelto los ejercicios, ve al [tablero de práctica](practice), elige Bao la
        Kujifunza y juega una partida entera.
      ca: |
        Capturar continua sent obligatori. Aquesta sembra acabaria a la fila posterior, de manera
        que no val com a obertura.

        Quan hagis resolt els exercicis, ves al [tauler de pràctica](practice), tria Bao la
        Kujifunza i juga una partida sencera.
      en: |
        Capturing is still compulsory. This lap would end in the back row, so it won’t do as an
        opening.

        When you have solved the exercises, go to the [practice board](practice), choose Bao la
        Kujifunza and play a whole game.
    expect:
      illegal: must-capture

  - heading:
      es: Te toca
      ca: Et toca
      en: Your turn
    from: set-up
    play: A5R
    exercise:
      ask: captured
      hint:
        es: Después de la primera captura viene un relevo, y luego otra captura.
        ca: Després de la primera captura ve un relleu, i tot seguit una altra captura.
        en: After the first capture comes a relay, and then another capture.
    expect:
      captured: 4
      takes: [a2, a6]

  - from: set-up
    text:
      es: Abre con una jugada que capture exactamente dos semillas.
      ca: Obre amb una jugada que capturi exactament dues llavors.
      en: Open with a move that captures exactly two seeds.
    exercise:
      goal: {captured: 2}
      answers: [A2R, A7L]
      hint:
        es: La siembra de lo capturado tiene que terminar en el agujero que acabas de vaciar.
        ca: El que captures ha d’acabar al forat que acabes de buidar.
        en: The captured seeds have to end in the hole that you just emptied.
      solution:
        es: Con A2R o con A7L, la segunda siembra termina en el kimbi vacío.
        ca: Amb A2R o amb A7L, la segona sembra acaba al kimbi buit.
        en: With A2R or A7L, the second lap ends in the empty kimbi.

  - play: A2R
    frames: none
    expect: {laps: 2, ends: A2}

  - from: set-up
    play: A7L
    frames: none
    expect: {laps: 2, ends: A7}

  # Claims for earlier texts. They come last so that the steps above keep their anchors.

  # The step that plays A1L.
  # The same lap, on a board where there is nothing to capture.
  - board: |
      0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0
      2 0 0 0 0 0 0 2
      0 0 0 0 0 0 0 0
    play: A1L
    frames: none
    expect: {ends: B2}

  # Exercise 1.
  - from: set-up
    play: A5R
    until: capture
    frames: none
    expect: {takes: [a2], laps: 1}

  - play: A5R
    until: {capture: 2}
    frames: none
    expect: {takes: [a2, a6], laps: 3}
