title:
  es: Lo que no se puede bloquear
  ca: Què no es pot bloquejar
  en: What can’t be blocked
summary:
  es: Tres tipos de agujero se libran de la takasia, aunque se cumplan todas sus condiciones.
  ca: Tres menes de forat se salven de la takasia, encara que se’n compleixin totes les condicions.
  en: Three kinds of hole escape takasia, even when all its conditions are met.

steps:
  - id: house
    heading:
      es: La casa activa
      ca: La casa activa
      en: A functional house
    board: |
      0 0 0 0 0 0 0 0
      0 0 2 6 0 0 0 0
      3 1 0 0 0 0 0 0
      0 0 0 0 0 0 0 0
    stage: mtaji
    play: A1R
    text:
      es: >-
        Sur amenaza A2R, que tomaría a5, y Norte no tiene captura. Sería una [[takasia]], pero
        **una [[functional|casa activa]] nunca se bloquea**. Norte puede levantarla si quiere.
      ca: >-
        Sud amenaça A2R, que prendria a5, i Nord no té cap captura. Seria una [[takasia]], però
        **una [[functional|casa activa]] no es bloqueja mai**. Nord la pot aixecar si vol.
      en: >-
        South threatens A2R, which would take a5, and North has no capture. That would be
        [[takasia]], but **a [[functional|functional house]] is never blocked**. North is free to
        lift it.
    expect:
      shows: [exempt-house]
      takasia: none
      moves: [a5L*, a5R*, a6L*, a6R*]

  - id: only-occupied
    heading:
      es: El único agujero ocupado
      ca: L’únic forat ocupat
      en: The only occupied hole
    board: |
      0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 3
      0 0 0 0 3 1 0 0
      0 0 0 0 0 0 0 0
    stage: mtaji
    play: A5R
    text:
      es: >-
        Ahora la amenaza es A6R, contra a1. Como es **el único agujero delantero ocupado** de
        Norte, queda libre.
      ca: >-
        Ara l’amenaça és A6R, contra a1. Com que és **l’únic forat anterior ocupat** de Nord,
        queda lliure.
      en: >-
        Now the threat is A6R, against a1. As that is North’s **only occupied front hole**, it
        stays free.
    expect:
      shows: [exempt-only-occupied]
      takasia: none
      moves: [a1R]

  - id: only-playable
    heading:
      es: El único que se puede levantar
      ca: L’únic que es pot aixecar
      en: The only one that can be lifted
    board: |
      0 0 0 0 0 0 0 0
      0 1 0 0 0 0 0 2
      0 0 0 0 3 1 0 0
      0 0 0 0 0 0 0 0
    stage: mtaji
    play: A5R
    text:
      es: >-
        Aquí Norte tiene además una semilla en a7, pero no puede jugarla. Tampoco se bloquea **el
        único agujero delantero con dos semillas o más**.
      ca: >-
        Aquí Nord també té una llavor a a7, però no la pot jugar. Tampoc no es bloqueja **l’únic
        forat anterior amb dues llavors o més**.
      en: >-
        Here North also has a seed in a7, but can’t play it. **The only front hole with two seeds
        or more** is not blocked either.
    expect:
      shows: [exempt-only-playable]
      takasia: none
      moves: [a1L, a1R]

  - board: |
      0 0 0 0 0 0 0 0
      0 1 0 0 0 0 0 2
      0 0 0 0 3 1 0 0
      0 0 0 0 0 0 0 0
    stage: mtaji
    play: A5R**
    text:
      es: >-
        Por eso sería un error anotar esta jugada con dos asteriscos. Antes de marcar un
        bloqueo, repasa las tres excepciones.
      ca: >-
        Per això seria un error anotar aquesta jugada amb dos asteriscs. Abans de marcar un
        bloqueig, repassa les tres excepcions.
      en: >-
        So it would be a mistake to write this move with two stars. Before you mark a block,
        run through the three exemptions.
    expect:
      illegal: false-mark

  - id: exempt-or-not
    heading:
      es: Te toca
      ca: Et toca
      en: Your turn
    board: |
      0 0 0 0 0 0 0 0
      0 0 0 0 1 2 0 0
      0 0 3 0 0 0 2 1
      0 0 0 0 0 0 1 0
    stage: mtaji
    text:
      es: Encuentra la jugada que bloquea un agujero.
      ca: Troba la jugada que bloqueja un forat.
      en: Find the move that blocks a hole.
    exercise:
      goal: {shows: takasia}
      answers: [A3R**]
      hint:
        es: Uno de los dos agujeros de Norte está exento. Amenaza el otro.
        ca: Un dels dos forats de Nord no es pot bloquejar. Amenaça l’altre.
        en: One of North’s two holes is exempt. Threaten the other.
      solution:
        es: La amenaza es A7L, contra a4. Una semilla suelta sí se puede bloquear.
        ca: L’amenaça és A7L, contra a4. Una llavor sola sí que es pot bloquejar.
        en: The threat is A7L, against a4. A single seed can be blocked.
      feedback:
        A7L:
          es: Amenazas a3, pero es el único agujero delantero que Norte puede levantar.
          ca: Amenaces a3, però és l’únic forat anterior que Nord pot aixecar.
          en: You threaten a3, but it is the only front hole that North can lift.

  - play: A3R
    frames: none
    expect: {takasia: a4}

  - from: exempt-or-not
    play: A7L
    frames: none
    expect: {takasia: none, shows: [exempt-only-playable]}

  - board: |
      0 0 0 0 0 0 0 0
      0 2 3 0 0 0 2 0
      0 0 0 2 2 0 0 1
      0 0 0 0 0 0 0 0
    stage: mtaji
    text:
      es: Encuentra la jugada que bloquea un agujero.
      ca: Troba la jugada que bloqueja un forat.
      en: Find the move that blocks a hole.
    exercise:
      goal: {shows: takasia}
      answers: [A4L**]
      hint:
        es: Aquí no hay excepciones. Prepara una captura que empiece en A5.
        ca: Aquí no hi ha excepcions. Prepara una captura que comenci a A5.
        en: Nothing is exempt here. Prepare a capture that begins in A5.
      solution:
        es: Con una semilla en A3, la amenaza A5L bloquea a6.
        ca: Amb una llavor a A3, l’amenaça A5L bloqueja a6.
        en: With a seed in A3, the threat of A5L blocks a6.

  - play: A4L
    frames: none
    expect: {takasia: a6, holes: {A3: 1}}

  - turn: south
    play: A5L
    until: capture
    frames: none
    expect: {takes: [a6]}

  # Claims for earlier texts. They come last so that the steps above keep their anchors.

  # The step `house`.
  - from: house
    turn: south
    play: A2R
    until: capture
    frames: none
    expect: {takes: [a5]}

  # The step `only-occupied`.
  - from: only-occupied
    turn: south
    play: A6R
    until: capture
    frames: none
    expect: {takes: [a1]}

  # Exercise 1.
  - from: exempt-or-not
    play: A3R
    frames: none

  - turn: south
    play: A7L
    until: capture
    frames: none
    expect: {takes: [a4], captured: 1}

  - from: exempt-or-not
    play: A7L
    frames: none

  - frames: none
    expect: {moves: [a3L, a3R]}
