title:
  es: Cuando los reglamentos discrepan
  ca: Quan els reglaments discrepen
  en: Where rulebooks differ
summary:
  es: Cuatro detalles que conviene acordar antes de jugar con alguien que aprendió en otra parte.
  ca: Quatre detalls que convé acordar abans de jugar amb algú que n’ha après en un altre lloc.
  en: Four points to agree on before you play someone who learned elsewhere.

steps:
  - id: ordinary
    heading:
      es: Una posición, dos interpretaciones
      ca: Una posició, dues lectures
      en: One position, two readings
    board: |
      0 0 0 0 0 0 0 0
      0 2 0 0 0 0 0 2
      0 0 2 0 6 0 0 0
      0 0 0 0 0 0 0 0
    stage: mtaji
    play: A3R
    text:
      es: >-
        No todos los textos y programas de Bao coinciden en cada detalle, y este curso sigue a la
        mayoría. Según nuestras reglas, la [[nyumba|casa]] no detiene nada en [[mtaji]]: este
        [[takasa]] la levanta y sigue hasta {{ ends }}.
      ca: >-
        No tots els textos i programes de Bao coincideixen en cada detall, i aquest curs segueix
        la majoria. Segons les nostres regles, la [[nyumba|casa]] no atura res en [[mtaji]]:
        aquest [[takasa]] l’aixeca i continua fins a {{ ends }}.
      en: >-
        Bao’s rule texts and programs don’t agree on every detail, and this course follows the
        majority. By our rules the [[nyumba|house]] stops nothing in [[mtaji]]: this [[takasa]]
        lifts it and runs on to {{ ends }}.
    expect:
      ends: B5
      house: {south: false}

  - id: stops
    board: |
      0 0 0 0 0 0 0 0
      0 2 0 0 0 0 0 2
      0 0 2 0 6 0 0 0
      0 0 0 0 0 0 0 0
    stage: mtaji
    rules: {house-in-mtaji: stops}
    play: A3R
    text:
      es: >-
        Según otra interpretación, una [[functional|casa activa]] sigue deteniendo los takasa. La misma
        jugada termina entonces en {{ ends }}, y Sur conserva la casa.
      ca: >-
        Segons una altra lectura, una [[functional|casa activa]] continua aturant els takasa. La
        mateixa jugada s’acaba aleshores a {{ ends }}, i Sud conserva la casa.
      en: >-
        By another reading, a [[functional|functional house]] still stops a takasa. The same move
        then ends in {{ ends }}, and South keeps the house.
    expect:
      ends: A5
      holes: {A5: 7}
      house: {south: true}

  - id: differences
    heading:
      es: Qué hay que acordar
      ca: Què cal acordar
      en: What to agree on
    text:
      es: |
        1. **La casa en mtaji.** Aquí no detiene nada. Según otros, detiene los takasa, y hay quien
           mantiene también la elección del [[safari]].
        2. **Las semillas sueltas en [[namua]].** Aquí, sin casa activa, solo empiezan un takasa
           si no hay otra cosa. Otros lo permiten siempre.
        3. **La [[takasia]].** Aquí obliga a los dos jugadores. Según otros, quien bloquea no está
           obligado a capturar, y hay quien juega sin ella.
        4. **La última jugada.** Aquí se corta en cuanto se vacía la fila delantera. Otros la
           siembran hasta el final.

        También varía la notación. Hay quien escribe `<` y `>` en vez de L y R, con `+` para el
        safari, y quien nombra la izquierda y la derecha tal como se ven en el dibujo, también
        para Norte.
      ca: |
        1. **La casa en mtaji.** Aquí no atura res. Per a d’altres atura els takasa, i hi ha qui
           manté també la tria del [[safari]].
        2. **Les llavors soles en [[namua]].** Aquí, sense casa activa, només comencen un takasa
           si no hi ha res més. D’altres ho permeten sempre.
        3. **La [[takasia]].** Aquí obliga tots dos jugadors. Per a d’altres, qui bloqueja no està
           obligat a capturar, i hi ha qui juga sense.
        4. **L’última jugada.** Aquí s’interromp tan bon punt es buida la fila anterior. D’altres la
           sembren fins al final.

        També varia la notació. Hi ha qui escriu `<` i `>` en comptes de L i R, amb `+` per al
        safari, i qui diu esquerra i dreta tal com es veuen al dibuix, també per a Nord.
      en: |
        1. **The house in mtaji.** Here it stops nothing. For others it stops a takasa, and some
           keep the choice of [[safari]] too.
        2. **Single seeds in [[namua]].** Here, without a functional house, they begin a takasa
           only if there is nothing else. Others always allow it.
        3. **[[takasia|Takasia]].** Here it binds both players. For others the blocker owes no
           capture, and some play without it.
        4. **The last move.** Here it breaks off as soon as the front row is empty. Others sow it
           to its end.

        Notation varies too. Some write `<` and `>` for L and R, with `+` for a safari, and some
        name left and right as they look in the picture, even for North.

  - heading:
      es: Te toca
      ca: Et toca
      en: Your turn
    board: |
      0 0 0 0 0 0 0 0
      2 0 0 0 0 0 0 2
      0 1 0 0 0 3 0 0
      0 0 0 0 0 0 0 0
    rules: {namua-singleton: allowed}
    text:
      es: >-
        Tu rival siempre permite jugar una semilla suelta en namua. Con sus reglas, haz que la jugada
        termine en A4.
      ca: >-
        El teu rival sempre permet les llavors soles en namua. Amb les seves regles, fes que la
        jugada acabi a A4.
      en: >-
        Your opponent always allows single seeds in namua. By those rules, make the move end in
        A4.
    exercise:
      goal: {ends: A4}
      answers: [A2R]
      hint:
        es: Prueba la jugada que nuestras reglas prohíben.
        ca: Prova la jugada que les nostres regles prohibeixen.
        en: Try the move that our rules forbid.
      solution:
        es: "{{ move }} es justo [la que era ilegal](10-takasa#singles) en la lección del takasa."
        ca: >-
          {{ move }} és justament [la que era il·legal](10-takasa#singles) a la lliçó del takasa.
        en: >-
          {{ move }} is the very move that [was illegal](10-takasa#singles) in the lesson on
          takasa.

  - board: |
      0 0 0 0 0 0 0 0
      0 2 0 0 0 0 0 2
      0 3 0 0 6 0 3 0
      0 0 0 0 0 0 0 0
    stage: mtaji
    rules: {house-in-mtaji: stops}
    text:
      es: >-
        Ahora la casa activa detiene los takasa también en mtaji. Haz que la jugada termine en
        ella.
      ca: Ara la casa activa també atura els takasa en mtaji. Fes que la jugada hi acabi.
      en: Now a functional house stops a takasa in mtaji too. Make the move end in your house.
    exercise:
      goal: {ends: A5}
      answers: [A2R]
      hint:
        es: En mtaji no hay semilla de la reserva que contar.
        ca: En mtaji no hi ha cap llavor de la reserva per comptar.
        en: In mtaji there is no seed from the stock to count.
      solution:
        es: A2 llega justo a la casa; A7 pasaría de largo.
        ca: A2 arriba just a la casa; A7 passaria de llarg.
        en: A2 just reaches the house; A7 would overshoot.

  - play: A7L
    frames: none
    expect: {ends: A4}
