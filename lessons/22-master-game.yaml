title:
  es: Una partida de maestros
  ca: Una partida de mestres
  en: A master game
summary:
  es: Ramadhan contra Kijumbe, Zanzíbar, 1994, comentada de principio a fin.
  ca: Ramadhan contra Kijumbe, Zanzíbar, 1994, amb comentaris de cap a cap.
  en: Ramadhan against Kijumbe, Zanzibar, 1994, annotated from start to finish.
source:
  es: >-
    Partida jugada en Zanzíbar el 17 de octubre de 1994, según el registro publicado por Jeroen
    Donkers.
  ca: >-
    Partida jugada a Zanzíbar el 17 d’octubre de 1994, segons el registre publicat per Jeroen
    Donkers.
  en: Played in Zanzibar on 17 October 1994, from the record published by Jeroen Donkers.
result:
  es: Sur abandona
  ca: Sud abandona
  en: South resigns

steps:
  - id: opening
    heading:
      es: El tanteo
      ca: El tempteig
      en: Feeling each other out
    board: start
    play: 1. A7L* a5R
    text:
      es: >-
        Ya puedes leer una partida de verdad. Casi todas las figuras muestran el tablero tras una
        jugada de cada bando: haz tú las jugadas antes de mirar. El primer takasa de Sur deja una semilla
        en A4, y Norte la captura.
      ca: >-
        Ja pots llegir una partida de debò. Gairebé totes les figures mostren el tauler després
        d’una jugada de cada bàndol: fes tu les jugades abans de mirar. El primer takasa de Sud deixa una
        llavor a A4, i Nord la captura.
      en: >-
        You can now read a real game. Most figures show the board after one move by each side:
        play them yourself before you look. South’s first takasa leaves a seed in A4, and North
        captures it.
    expect:
      takes: [A4]
      captured: 1
    caption:
      es: Jugada 1
      ca: Jugada 1
      en: Move 1

  - play: 2. A6R* a6R*
    caption:
      es: Jugada 2
      ca: Jugada 2
      en: Move 2

  - play: 3. A7R* a8L*
    caption:
      es: Jugada 3
      ca: Jugada 3
      en: Move 3

  - play: 4. A8R* a6R*
    caption:
      es: Jugada 4
      ca: Jugada 4
      en: Move 4
    text:
      es: >-
        Los dos juegan un [[takasa]] tras otro. Las semillas de Sur se van yendo a la fila
        trasera, hasta que delante solo le queda la [[nyumba|casa]].
      ca: >-
        Tots dos juguen un [[takasa]] rere l’altre. Les llavors de Sud van passant a la fila
        posterior, fins que a l’anterior només li queda la [[nyumba|casa]].
      en: >-
        Both sides play one [[takasa]] after another. South’s seeds drift to the back row, until
        the [[nyumba|house]] is all that is left in front.
    expect:
      moves: [A5L, A5R]
      board: |
        1 0 0 0 0 0 0 0
        1 5 0 8 0 0 0 0
        0 0 0 0 7 0 0 0
        0 0 0 1 1 0 3 1

  - play: 5. A5R*
    frames: result
    caption:
      es: Jugada 5
      ca: Jugada 5
      en: Move 5
    text:
      es: Así que Sur paga el [[tax|impuesto]]. Con {{ A5 | seeds }}, la casa sigue activa.
      ca: Per tant, Sud paga l’[[tax|impost]]. Amb {{ A5 | seeds }}, la casa continua activa.
      en: So South pays the [[tax]]. With {{ A5 | seeds }}, the house is still functional.
    expect:
      holes: {A5: 6, A6: 1, A7: 1}
      house: {south: true}

  - play: 5... a8L*
    frames: result
    caption:
      es: Jugada 5
      ca: Jugada 5
      en: Move 5
    expect:
      holes: {a7: 6}

  - play: 6. A7R* a6R*
    caption:
      es: Jugada 6
      ca: Jugada 6
      en: Move 6
    expect:
      holes: {a7: 7}

  - play: 7. A6R* a8L*
    caption:
      es: Jugada 7
      ca: Jugada 7
      en: Move 7
    expect:
      holes: {a7: 8}

  - play: 8. A7R* a6R*
    caption:
      es: Jugada 8
      ca: Jugada 8
      en: Move 8
    expect:
      holes: {a7: 9}

  - play: 9. A8R* a7
    caption:
      es: Jugada 9
      ca: Jugada 9
      en: Move 9
    text:
      es: >-
        Norte va y viene entre a6 y a8, y entretanto a7 crece. En la jugada 9, un takasa de Sur da
        la vuelta hasta A1 y A2, y Norte captura los dos y para en su casa.
      ca: >-
        Nord va i ve entre a6 i a8, i mentrestant a7 creix. A la jugada 9, un takasa de Sud fa la
        volta fins a A1 i A2, i Nord els captura tots dos i s’atura a la casa.
      en: >-
        North shuttles between a6 and a8, and all the while a7 grows. On move 9 a takasa of
        South’s comes round to A1 and A2; North captures both and stops in the house.
    expect:
      takes: [A2, A1]
      ends: a5
      holes: {a7: 11}
      house: {north: true}

  - heading:
      es: Una casa se duerme y otra se va de safari
      ca: Una casa s’adorm i l’altra se’n va de safari
      en: One house sleeps, the other goes on safari
    play: 10. A5L* a5L
    caption:
      es: Jugada 10
      ca: Jugada 10
      en: Move 10
    expect:
      holes: {A5: 5}

  - id: dormant
    play: 11. A3R a1
    caption:
      es: Jugada 11
      ca: Jugada 11
      en: Move 11
    text:
      es: >-
        El segundo impuesto, en la jugada 10, ha dejado la casa de Sur [[dormant|dormida]], con
        {{ A5 | seeds }}.
      ca: >-
        El segon impost, a la jugada 10, ha deixat la casa de Sud [[dormant|adormida]], amb
        {{ A5 | seeds }}.
      en: >-
        A second tax, on move 10, has left South’s house [[dormant|dormant]], with
        {{ A5 | seeds }}.
    expect:
      holes: {A5: 5}
      house: {south: true}

  - play: 12. A5R a7R*
    caption:
      es: Jugada 12
      ca: Jugada 12
      en: Move 12
    expect:
      holes: {A5: 6, a7: 0, b1: 1, b2: 1, b3: 1, b4: 1, b5: 1, b6: 1, b7: 1, b8: 2}

  - play: 13. A8 a2
    caption:
      es: Jugada 13
      ca: Jugada 13
      en: Move 13

  - play: 14. A8 a2
    caption:
      es: Jugada 14
      ca: Jugada 14
      en: Move 14

  - play: 15. A3R*
    frames: result
    caption:
      es: Jugada 15
      ca: Jugada 15
      en: Move 15
    text:
      es: >-
        En la jugada 12, Sur ha despertado la casa capturando desde ella: la semilla de la reserva
        era la sexta. Norte ha sembrado por fin a7, y ha llenado su fila trasera.
      ca: >-
        A la jugada 12, Sud ha despertat la casa capturant des d’allà: la llavor de la reserva era la
        sisena. Nord ha sembrat per fi a7, i ha omplert la fila posterior.
      en: >-
        On move 12 South woke the house by capturing from it: the seed from the stock was the
        sixth. North sowed a7 at last, which filled the back row.
    expect:
      holes: {A5: 9, a5: 11}

  - id: safari
    play: 15... a5R>
    caption:
      es: Jugada 15
      ca: Jugada 15
      en: Move 15
    text:
      es: >-
        Norte captura dos veces, llega a su casa y elige el [[safari]]. Se queda sin casa, pero
        con toda la fila trasera lista para el [[mtaji]]: todos sus agujeros se pueden
        levantar.
      ca: >-
        Nord captura dues vegades, arriba a la casa i tria el [[safari]]. Es queda sense casa,
        però amb tota la fila posterior a punt per al [[mtaji]]: se’n poden aixecar tots els forats.
      en: >-
        North captures twice, reaches the house and chooses the [[safari]]. North’s house is gone,
        but
        the whole back row is ready for [[mtaji]]: every hole in it can be lifted.
    expect:
      takes: [A4, A1]
      house: {south: true, north: false}
      board: |
        3 2 2 2 2 2 2 2
        1 1 1 0 1 1 5 2
        0 1 0 0 9 0 1 1
        1 4 2 0 1 0 1 0

  - heading:
      es: Captura tras captura
      ca: Captura rere captura
      en: Capture after capture
    play: 16. A5R a3L
    caption:
      es: Jugada 16
      ca: Jugada 16
      en: Move 16
    expect:
      kind: capture

  - play: 17. A8 a6R
    caption:
      es: Jugada 17
      ca: Jugada 17
      en: Move 17
    expect:
      kind: capture

  - play: 18. A4R a7
    caption:
      es: Jugada 18
      ca: Jugada 18
      en: Move 18
    expect:
      kind: capture

  - play: 19. A5R a8
    caption:
      es: Jugada 19
      ca: Jugada 19
      en: Move 19
    text:
      es: >-
        Desde el safari, todas las jugadas capturan. La casa de Sur no para de crecer, y ya tiene
        {{ A5 | seeds }}.
      ca: >-
        Des del safari, totes les jugades capturen. La casa de Sud no para de créixer, i ja té
        {{ A5 | seeds }}.
      en: >-
        Since the safari, every move has been a capture. South’s house keeps growing, and now
        holds {{ A5 | seeds }}.
    expect:
      holes: {A5: 14}
      kind: capture

  - play: 20. A5R a7
    caption:
      es: Jugada 20
      ca: Jugada 20
      en: Move 20

  - play: 21. A7 a6L
    caption:
      es: Jugada 21
      ca: Jugada 21
      en: Move 21

  - id: last-seeds
    play: 22. A2 a8
    caption:
      es: Jugada 22
      ca: Jugada 22
      en: Move 22
    text:
      es: >-
        Se acaban las reservas. Con {{ A5 | seeds }}, la casa de Sur es
        [demasiado grande](14-mtaji#sixteen) para empezar una captura, pero no para que
        la capturen.
      ca: >-
        S’acaben les reserves. Amb {{ A5 | seeds }}, la casa de Sud és
        [massa grossa](14-mtaji#sixteen) per començar una captura, però sí que la poden capturar.
      en: >-
        The stocks run out. With {{ A5 | seeds }}, South’s house is [too big](14-mtaji#sixteen) to
        begin a capture, though not too big to be captured.
    expect:
      stage: mtaji
      stock: {south: 0, north: 0}
      holes: {A5: 17}

  - heading:
      es: Cae la casa
      ca: Cau la casa
      en: The house falls
    play: 23. B2L b7R
    caption:
      es: Jugada 23
      ca: Jugada 23
      en: Move 23

  - play: 24. A7L b8R
    caption:
      es: Jugada 24
      ca: Jugada 24
      en: Move 24
    expect:
      moves: [A3R]

  - id: mtaji
    play: 25. A3R
    frames: result
    caption:
      es: Jugada 25
      ca: Jugada 25
      en: Move 25
    text:
      es: >-
        Las filas traseras entran en acción. Tras la jugada 25, la única que podía hacer Sur, Norte
        tiene una victoria forzada en tres.
      ca: >-
        Les files posteriors entren en acció. Després de la jugada 25, que era l’única de Sud,
        Nord té una victòria forçada en tres.
      en: >-
        The back rows come into action. South has no choice on move 25, and after it North can force
        a win in three.
    expect:
      wins-in: 3
      moves: [a6L]

  - id: house-falls
    play: 25... a6L
    caption:
      es: Jugada 25
      ca: Jugada 25
      en: Move 25
    text:
      es: >-
        Norte llega a a4 y se lleva las {{ captured | seeds }} de la casa, suficientes para
        dar más de una vuelta a sus dos filas.
      ca: >-
        Nord arriba a a4 i s’emporta les {{ captured | seeds }} de la casa, que fan més d’una
        volta a la banda de Nord.
      en: >-
        North reaches a4 and takes the {{ captured | seeds }} in the house, enough to go more than
        once round North’s side.
    expect:
      takes: [A5]
      captured: 21
      house: {south: false}
      moves: [A7L]

  - id: last-chance
    play: 26. A7L
    frames: result
    caption:
      es: Jugada 26
      ca: Jugada 26
      en: Move 26
    text:
      es: A Sur solo le queda esta jugada.
      ca: A Sud només li queda aquesta jugada.
      en: This is the only move that South has.
    expect:
      captured: 7

  - id: resigns
    play: 26... a6L
    frames: result
    caption:
      es: Jugada 26
      ca: Jugada 26
      en: Move 26
    text:
      es: >-
        Una [[chain|cadena]] de {{ captured | seeds }} deja a Sur con un solo agujero delantero, y
        Sur abandona. Con razón: lo siembre hacia donde lo siembre, Norte puede forzar la victoria.
      ca: >-
        Una [[chain|cadena]] de {{ captured | seeds }} deixa Sud amb un sol forat anterior, i Sud
        abandona. Amb raó: el sembri cap on el sembri, Nord pot forçar la victòria.
      en: >-
        A [[chain]] of {{ captured | seeds }} leaves South with one front hole, and South resigns.
        Rightly so: whichever way it is sown, North can force a win.
    expect:
      captured: 16
      moves: [A5L, A5R]
      board: |
        3 3 5 1 0 5 5 1
        0 8 0 5 5 7 7 1
        0 0 0 0 2 0 0 0
        2 0 2 0 1 0 1 0

  - play: 27. A5L*
    frames: none
    expect:
      wins-in: 3

  - from: resigns
    play: 27. A5R*
    frames: none
    expect:
      wins-in: 3

  - heading:
      es: Te toca
      ca: Et toca
      en: Your turn
    from: safari
    text:
      es: Vuelve a la jugada 16. Ahora eres Sur. Captura todas las semillas que puedas.
      ca: Torna a la jugada 16. Fes de Sud i captura tantes llavors com puguis.
      en: Go back to move 16. As South, capture as many seeds as you can.
    exercise:
      goal: most-captured
      answers: [A5R]
      hint:
        es: Busca una cadena que empiece capturando una sola semilla.
        ca: Busca una cadena que comenci per una sola llavor.
        en: Look for a chain that begins with a single seed.
      solution:
        es: "Es la jugada de la partida: a4, a1 y a2, con {{ captured | seeds }} en total."
        ca: "És la jugada de la partida: a4, a1 i a2, amb {{ captured | seeds }} en total."
        en: "It is the move that was played: a4, a1 and a2, for {{ captured | seeds }} in all."

  - play: A5R
    frames: none
    expect: {takes: [a4, a1, a2]}

  - from: last-chance
    text:
      es: En la jugada 26, Norte tenía un camino aún más corto. Encuentra la victoria en dos.
      ca: A la jugada 26, Nord tenia un camí encara més curt. Guanya en dues.
      en: On move 26 North had an even quicker way. Win in two.
    exercise:
      goal: {wins-in: 2}
      answers: [a1R]
      hint:
        es: Empieza capturando A5.
        ca: Comença capturant A5.
        en: Begin by capturing A5.
      solution:
        es: >-
          {{ move }} captura solo {{ captured | seeds }}, pero gana antes que la jugada de la
          partida.
        ca: >-
          {{ move }} només captura {{ captured | seeds }}, però guanya abans que la jugada de la
          partida.
        en: >-
          {{ move }} captures only {{ captured | seeds }}, but wins sooner than the move that was
          played.

  - play: a1R
    until: capture
    frames: none
    expect: {takes: [A5]}

  - play: a1R
    frames: none
    expect: {captured: 5}

  # Claims for earlier texts. They come last so that the steps above keep their anchors.

  # The game.
  - from: opening
    play: A6R* a6R* A7R* a8L* A8R* a6R* A5R* a8L* A7R* a6R* A6R* a8L* A7R* a6R* A8R* a7 A5L*
    until: {lap: 1}
    frames: none
    expect: {holes: {A5: 5, A4: 1, A3: 1}}

  - from: dormant
    play: A5R
    until: capture
    frames: none
    expect: {kind: capture, holes: {A5: 6}}

  - from: safari
    play: A5R
    until: capture
    frames: none
    expect: {kind: capture}

  - from: safari
    play: A5R a3L A8
    until: capture
    frames: none
    expect: {kind: capture}

  - from: safari
    play: A5R a3L A8 a6R A4R
    until: capture
    frames: none
    expect: {kind: capture}

  - from: safari
    play: A5R a3L A8 a6R A4R a7 A5R
    until: capture
    frames: none
    expect: {kind: capture}

  # Exercise 1.
  - from: safari
    play: A5R
    until: capture
    frames: none
    expect: {captured: 1}
