title:
  es: Una partida de maestros
  ca: Una partida de mestres
  en: A master game
summary:
  es: Ramadhan contra Kijumbe, Zanzíbar, 1994, comentada de principio a fin.
  ca: Ramadhan contra Kijumbe, Zanzíbar, 1994, comentada de cap a cap.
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
    play: 1. A7L* a5R 2. A6R* a6R* 3. A7R* a8L* 4. A8R* a6R*
    text:
      es: |
        Ya puedes leer una partida de verdad. Cada imagen muestra el resultado de una jugada:
        intenta preverlo antes de mirar.

        Norte captura a la primera ocasión, y después los dos juegan un [[takasa]] tras otro. Las
        semillas de Sur se van yendo a la fila trasera, hasta que delante solo le queda la
        [[nyumba|casa]].
      ca: |
        Ja pots llegir una partida de debò. Cada imatge mostra el resultat d’una jugada: mira de
        preveure’l abans.

        Nord captura a la primera ocasió, i després tots dos juguen un [[takasa]] rere l’altre.
        Les llavors de Sud van passant a la fila posterior, fins que a l’anterior només li queda
        la [[nyumba|casa]].
      en: |
        You can now read a real game. Each picture shows the result of one move: try to foresee it
        before you look.

        North captures at the first chance, and then both play one [[takasa]] after another.
        South’s seeds drift to the back row, until the [[nyumba|house]] is all that is left in
        front.
    expect:
      moves: [A5L, A5R]
      holes: {A5: 7}

  - play: 5. A5R*
    frames: result
    text:
      es: Así que Sur paga el [[tax|impuesto]]. Con {{ A5 | seeds }}, la casa sigue activa.
      ca: Així que Sud paga l’[[tax|impost]]. Amb {{ A5 | seeds }}, la casa continua activa.
      en: So South pays the [[tax]]. With {{ A5 | seeds }}, the house is still functional.
    expect:
      holes: {A5: 6}
      house: {south: true}

  - play: 5... a8L* 6. A7R* a6R* 7. A6R* a8L* 8. A7R* a6R* 9. A8R* a7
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

  - id: dormant
    heading:
      es: Una casa se duerme y otra se va de safari
      ca: Una casa s’adorm i l’altra se’n va de safari
      en: One house sleeps, the other goes on safari
    play: 10. A5L* a5L 11. A3R a1
    text:
      es: El segundo impuesto deja la casa de Sur [[dormant|dormida]], con {{ A5 | seeds }}.
      ca: El segon impost deixa la casa de Sud [[dormant|adormida]], amb {{ A5 | seeds }}.
      en: A second tax leaves South’s house [[dormant]], with {{ A5 | seeds }}.
    expect:
      holes: {A5: 5}
      house: {south: true}

  - play: 12. A5R a7R* 13. A8 a2 14. A8 a2 15. A3R*
    text:
      es: >-
        Sur la despierta capturando desde ella: la semilla de la reserva es la sexta. Norte
        siembra por fin a7, que llena su fila trasera.
      ca: >-
        Sud la desperta capturant des de la casa: la llavor de la reserva és la sisena. Nord
        sembra per fi a7, que li omple la fila posterior.
      en: >-
        South wakes it by capturing from it: the seed from the stock is the sixth. North sows a7
        at last, which fills the back row.
    expect:
      holes: {A5: 9, a5: 11}

  - id: safari
    play: 15... a5R>
    text:
      es: >-
        Norte captura dos veces, llega a su casa y elige el [[safari]]. Se queda sin casa, pero
        con toda la fila trasera lista para el [[mtaji]]: ya no hay en ella ninguna semilla
        suelta.
      ca: >-
        Nord captura dues vegades, arriba a la casa i tria el [[safari]]. Es queda sense casa,
        però amb tota la fila posterior a punt per al [[mtaji]]: ja no hi ha cap llavor sola.
      en: >-
        North captures twice, reaches the house and chooses the [[safari]]. The house is gone, but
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
    play: 16. A5R a3L 17. A8 a6R 18. A4R a7 19. A5R a8
    text:
      es: >-
        Desde aquí, todas las jugadas capturan. La casa de Sur no para de crecer, y ya tiene
        {{ A5 | seeds }}.
      ca: >-
        A partir d’aquí, totes les jugades capturen. La casa de Sud no para de créixer, i ja té
        {{ A5 | seeds }}.
      en: >-
        From here on, every move is a capture. South’s house keeps growing, and now holds
        {{ A5 | seeds }}.
    expect:
      holes: {A5: 14}

  - id: last-seeds
    play: 20. A5R a7 21. A7 a6L 22. A2 a8
    text:
      es: >-
        Se acaban las reservas. Con {{ A5 | seeds }}, la casa de Sur es
        [demasiado grande](14-mtaji#sixteen) para empezar una captura, pero sí puede ser
        capturada.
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

  - id: mtaji
    heading:
      es: Cae la casa
      ca: Cau la casa
      en: The house falls
    play: 23. B2L b7R 24. A7L b8R 25. A3R
    text:
      es: >-
        Las filas traseras entran en acción. Tras la jugada 25, que era la única de Sur, Norte
        tiene una victoria forzada en tres.
      ca: >-
        Les files posteriors entren en acció. Després de la jugada 25, que era l’única de Sud,
        Nord té una victòria forçada en tres.
      en: >-
        The back rows come into action. After move 25, which was South’s only one, North can force
        a win in three.
    expect:
      wins-in: 3
      moves: [a6L]

  - id: house-falls
    play: 25... a6L
    text:
      es: >-
        Norte llega a a4 y se lleva las {{ captured | seeds }} de la casa, que dan más de una
        vuelta a su lado del tablero.
      ca: >-
        Nord arriba a a4 i s’emporta les {{ captured | seeds }} de la casa, que fan més d’una
        volta al seu costat del tauler.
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
    text:
      es: A Sur solo le queda esta jugada.
      ca: A Sud només li queda aquesta jugada.
      en: This is the only move that South has.
    expect:
      captured: 7

  - id: resigns
    play: 26... a6L
    frames: result
    text:
      es: >-
        Una [[chain|cadena]] de {{ captured | seeds }} deja a Sur con un solo agujero delantero, y
        Sur abandona. Con razón: lo siembre hacia donde lo siembre, Norte gana por fuerza.
      ca: >-
        Una [[chain|cadena]] de {{ captured | seeds }} deixa Sud amb un sol forat anterior, i Sud
        abandona. Amb raó: el sembri cap on el sembri, Nord guanya per força.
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
      es: Vuelve a la jugada 16. Como Sur, captura todas las semillas que puedas.
      ca: Torna a la jugada 16. Com a Sud, captura tantes llavors com puguis.
      en: Go back to move 16. As South, capture as many seeds as you can.
    exercise:
      goal: most-captured
      answers: [A5R]
      hint:
        es: Busca una cadena que empiece por una sola semilla.
        ca: Busca una cadena que comenci per una sola llavor.
        en: Look for a chain that begins with a single seed.
      solution:
        es: "Es la jugada de la partida: a4, a1 y a2, con {{ captured | seeds }} en total."
        ca: "És la jugada de la partida: a4, a1 i a2, amb {{ captured | seeds }} en total."
        en: "It is the move that was played: a4, a1 and a2, for {{ captured | seeds }} in all."

  - from: last-chance
    text:
      es: En la jugada 26, Norte tenía un camino aún más corto. Gana en dos.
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
