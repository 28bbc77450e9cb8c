title:
  es: Cadenas y cambios de sentido
  ca: Cadenes i canvis de sentit
  en: Chains and reversal
summary:
  es: Una jugada que empieza capturando puede volver a capturar, e incluso dar media vuelta.
  ca: Una jugada que comença capturant pot tornar a capturar, i fins i tot fer mitja volta.
  en: A move that begins with a capture can capture again, and even turn round.

steps:
  - id: relay
    heading:
      es: "Nada enfrente: relevo"
      ca: "Res al davant: relleu"
      en: "Nothing opposite: relay"
    board: |
      0 0 0 0 0 0 0 0
      0 0 0 2 0 0 3 0
      0 2 0 1 0 0 0 0
      0 0 0 0 0 0 0 0
    play: A4L
    view: {opens: frames}
    text:
      es: >-
        Tras sembrar lo capturado, mira dónde ha caído la última semilla. Aquí cae en A2, un
        agujero ocupado que no tiene nada enfrente, así que toca un [[relay|relevo]] como los que
        ya conoces.
      ca: >-
        Després de sembrar el que has capturat, mira on ha caigut l’última llavor. Aquí és a A2,
        un forat ocupat que no té res al davant, i per tant toca un [[relay|relleu]] com els que
        ja coneixes.
      en: >-
        After sowing what you captured, look where the last seed fell. Here it is A2, an occupied
        hole with nothing opposite, so a [[relay]] follows, just as you learned.
    expect:
      captured: 2
      laps: 2
      ends: A5

  - id: chain
    heading:
      es: "Semillas enfrente: otra captura"
      ca: "Llavors al davant: una altra captura"
      en: "Seeds opposite: capture again"
    board: |
      0 0 0 0 0 0 0 0
      0 0 4 0 3 0 1 0
      0 0 1 0 1 0 0 0
      0 0 0 0 0 0 0 0
    play: A5L
    text:
      es: |
        Si ese agujero ocupado es delantero y **sí tiene semillas enfrente, las capturas** en vez
        de levantarlo. No gastas otra semilla de la reserva, y no puedes renunciar. Así se forma
        una [[chain|cadena]]; esta reúne {{ captured | seeds }}.

        Ahora ya no eliges [[kichwa]]: lo capturado desde los agujeros 3 a 6 entra por el que
        **mantiene el sentido** de la siembra. Sur iba hacia la derecha, de modo que vuelve a
        empezar en A1.
      ca: |
        Si aquest forat ocupat és de la fila anterior i **sí que té llavors al davant, les
        captures** en comptes d’aixecar-lo. No gastes cap més llavor de la reserva, i no hi pots
        renunciar. Així es forma una [[chain|cadena]]; aquesta aplega {{ captured | seeds }}.

        Ara ja no tries [[kichwa]]: el que captures des dels forats 3 a 6 entra pel kichwa que **manté el
        sentit** de la sembra. Sud anava cap a la dreta, de manera que torna a començar a A1.
      en: |
        If that occupied hole is in the front row and **does face seeds, you capture them**
        instead of lifting it. This costs no seed from the stock, and you can’t decline. That
        makes a [[chain]]; this one gathers {{ captured | seeds }}.

        You no longer choose the [[kichwa]]: what you capture from holes 3 to 6 enters at the one
        that **keeps your direction**. South was going right, so starts again at A1.
    expect:
      shows: [chained-capture, kichwa-onward]
      takes: [a4, a6]
      captured: 7
      ends: A4
      holes: {A1: 2, A8: 0}

  - id: empty-hole
    board: |
      0 0 0 0 0 0 0 0
      0 0 4 3 0 0 1 0
      0 0 1 0 0 0 0 0
      0 0 0 0 0 0 0 0
    play: A3L
    text:
      es: >-
        No basta con tener semillas enfrente. Aquí la última semilla cae en A4, frente a
        {{ a5 | seeds }},
        pero **A4 estaba vacío**, así que la jugada termina sin tomarlas.
      ca: >-
        No n’hi ha prou de tenir llavors al davant. Aquí l’última llavor cau a A4, davant de
        {{ a5 | seeds }}, però **A4 era buit**, de manera que la jugada s’acaba sense prendre-les.
      en: >-
        Seeds opposite are not enough. Here the last seed falls in A4, opposite {{ a5 | seeds }},
        but **A4 was empty**, so the move ends without taking them.
    expect:
      takes: [a6]
      ends: A4
      holes: {a5: 3}

  - id: reversal
    heading:
      es: Media vuelta
      ca: Mitja volta
      en: Turning round
    board: |
      0 0 0 0 0 0 0 0
      1 0 4 0 0 0 5 0
      0 0 1 2 0 0 1 0
      0 0 0 0 0 0 0 0
    play: A3L
    text:
      es: >-
        La [regla del kimbi](08-kimbi) prevalece sobre la de mantener el sentido. Sur avanza hacia la
        derecha y captura desde A7, así que las semillas tienen que entrar por A8 y avanzar hacia
        la izquierda. Es un [[reversal|cambio de sentido]], y cualquier relevo posterior seguiría
        el sentido nuevo.
      ca: >-
        La [regla del kimbi](08-kimbi) preval sobre la de mantenir el sentit. Sud avança cap
        a la dreta i captura des d’A7, de manera que les llavors han d’entrar per A8 i anar cap
        a l’esquerra. És un [[reversal|canvi de sentit]], i qualsevol relleu posterior seguiria el
        sentit nou.
      en: >-
        The [kimbi rule](08-kimbi) outranks keeping your direction. South is heading right and
        captures from A7, so the seeds must enter at A8 and travel left. That is a [[reversal]],
        and any later relay would follow the new direction.
    expect:
      shows: [reversal]
      takes: [a6, a2]
      captured: 9
      ends: A4
      holes: {A8: 1}

  - heading:
      es: Te toca
      ca: Et toca
      en: Your turn
    board: |
      0 0 0 0 0 0 0 0
      0 0 4 0 3 0 1 0
      0 0 1 0 1 0 0 0
      0 0 0 0 0 0 0 0
    play: A3R
    exercise:
      ask: captured
      hint:
        es: La primera siembra acaba en A5. ¿Qué hay enfrente?
        ca: La primera sembra acaba a A5. Què hi ha al davant?
        en: The first lap ends in A5. What is opposite?
    expect:
      captured: 7
      takes: [a6, a4]

  - board: |
      0 0 0 0 0 0 0 0
      0 0 2 0 3 0 2 0
      0 0 1 0 1 1 0 0
      0 0 0 0 0 0 0 0
    exercise:
      goal: most-captured
      answers: [A5L]
      hint:
        es: >-
          Busca un puñado que llegue justo hasta un agujero tuyo ocupado y con semillas enfrente.
        ca: Busca un grapat que arribi just fins a un forat teu ocupat i amb llavors al davant.
        en: Look for a handful that just reaches an occupied hole of yours with seeds opposite.
      solution:
        es: "Las semillas de a4 llegan a A3, que captura a6: {{ captured }} en total."
        ca: "Les llavors d’a4 arriben a A3, que captura a6: {{ captured }} en total."
        en: "The seeds from a4 reach A3, which captures a6: {{ captured }} in all."

  - play: A5L
    frames: none
    expect: {takes: [a4, a6]}

  - board: |
      0 0 0 0 0 0 0 0
      4 1 4 2 4 0 0 0
      0 1 0 0 1 1 0 0
      0 0 0 0 0 0 0 0
    text:
      es: Encuentra la jugada que cambia de sentido.
      ca: Troba la jugada que canvia de sentit.
      en: Find the move that reverses its direction.
    exercise:
      goal: {shows: reversal}
      answers: [A5R]
      hint:
        es: Tienes que llegar al kimbi A2 viniendo desde la derecha.
        ca: Has d’arribar al kimbi A2 venint de la dreta.
        en: You need to reach the kimbi A2 coming from the right.
      solution:
        es: La siembra acaba en A5, el relevo llega a A2 y la semilla de a7 entra por A1.
        ca: La sembra acaba a A5, el relleu arriba a A2 i la llavor d’a7 entra per A1.
        en: The lap ends in A5, the relay reaches A2, and the seed from a7 enters at A1.
      feedback:
        A2:
          es: Es una captura desde el kimbi, pero todavía no había ningún sentido que cambiar.
          ca: És una captura des del kimbi, però encara no hi havia cap sentit per canviar.
          en: That captures from the kimbi, but there was no direction yet to reverse.

  - play: A5R
    until: {lap: 1}
    frames: none
    expect: {holes: {A5: 3, A4: 0}}

  - play: A5R
    until: {lap: 2}
    frames: none
    expect: {holes: {A2: 2, A1: 0}}

  - play: A5R
    frames: none
    expect: {takes: [a4, a7], ends: A1}

  - board: |
      0 0 0 0 0 0 0 0
      4 1 4 2 4 0 0 0
      0 1 0 0 1 1 0 0
      0 0 0 0 0 0 0 0
    play: A2
    frames: none
    expect: {takes: [a7], laps: 1}

  # Claims for earlier texts. They come last so that the steps above keep their anchors.

  # The step `relay`.
  - board: |
      0 0 0 0 0 0 0 0
      0 0 0 2 0 0 3 0
      0 2 0 1 0 0 0 0
      0 0 0 0 0 0 0 0
    play: A4L
    until: {lap: 1}
    frames: none
    expect: {holes: {A2: 3, A3: 0}}

  # Exercise 1.
  - board: |
      0 0 0 0 0 0 0 0
      0 0 4 0 3 0 1 0
      0 0 1 0 1 0 0 0
      0 0 0 0 0 0 0 0
    play: A3R
    until: {lap: 1}
    frames: none
    expect: {holes: {A5: 2, A4: 0}}
