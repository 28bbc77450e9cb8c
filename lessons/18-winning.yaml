title:
  es: El final de la partida
  ca: El final de la partida
  en: How a game ends
summary:
  es: Pierde quien se queda con la fila delantera vacía o sin jugada.
  ca: Perd qui es queda amb la fila anterior buida o sense jugada.
  en: You lose if your front row is empty, or if you have no move.

steps:
  - id: front-row
    heading:
      es: Vaciar la fila delantera
      ca: Buidar la fila anterior
      en: Emptying the front row
    board: |
      0 2 2 0 0 0 0 0
      0 0 0 3 0 2 0 0
      0 0 0 2 0 2 3 0
      0 0 0 0 2 0 0 0
    stage: mtaji
    play: A7L
    text:
      es: >-
        Esta [[chain|cadena]] se lleva todo lo que Norte tenía en su [[front-row|fila delantera]].
        La partida acaba **en ese mismo instante**, sin sembrar el último puñado, y da igual lo
        que le quede en la trasera. También se puede ganar así en [[namua]].
      ca: >-
        Aquesta [[chain|cadena]] s’emporta tot el que Nord tenia a la [[front-row|fila anterior]].
        La partida s’acaba **en aquell mateix instant**, sense sembrar l’últim grapat, i tant se
        val què li quedi al darrere. També es pot guanyar així en [[namua]].
      en: >-
        This [[chain]] takes everything that North had in the [[front-row|front row]]. The game
        ends **that very moment**, with the last handful unsown, whatever North has left at the
        back. You can win this way in [[namua]] too.
    expect:
      shows: [win-front-row]
      winner: south
      takes: [a5, a3]
      hand: 2

  - id: no-move
    heading:
      es: Dejar sin jugada
      ca: Deixar sense jugada
      en: Leaving no move
    board: |
      0 0 0 0 0 0 0 0
      0 0 0 0 2 0 1 0
      0 0 2 0 2 0 3 0
      0 0 0 0 0 0 0 2
    stage: mtaji
    play: A3R
    text:
      es: >-
        A Norte aún le queda una semilla en la fila delantera, pero en [[mtaji]] no puede levantarla. Quien no
        tiene ninguna jugada legal en su turno pierde.
      ca: >-
        A Nord encara li queda una llavor a la fila anterior, però en [[mtaji]] no la pot aixecar.
        Perd qui no té cap jugada legal quan li toca.
      en: >-
        North still has a seed in front, but in [[mtaji]] can’t lift it. A player with no legal
        move on their turn loses.
    expect:
      shows: [win-no-move]
      winner: south
      holes: {a2: 1}

  - id: mistake
    heading:
      es: Perder sin que te capturen
      ca: Perdre sense que et capturin
      en: Losing without being captured
    board: |
      0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 3
      0 0 0 0 3 1 0 0
      0 0 0 0 0 0 0 0
    stage: mtaji
    play: A5L a1R
    frames: laps
    text:
      es: >-
        Sur desparrama su único montón y se queda solo con semillas sueltas. A Norte le basta con
        mover para ganar. Con A5R, Sur habría conservado un agujero que levantar.
      ca: >-
        Sud escampa la seva única pila i es queda només amb llavors soles. Nord en té prou de
        moure per guanyar. Amb A5R, Sud hauria conservat un forat per aixecar.
      en: >-
        South scatters the only heap and is left with nothing but single seeds. North wins just by
        moving. A5R would have left South a hole to lift.
    expect:
      winner: north
      board: |
        ? ? ? ? ? ? ? ?
        ? ? ? ? ? ? ? ?
        0 1 1 1 0 1 0 0
        0 0 0 0 0 0 0 0

  - board: |
      0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 3
      0 0 0 0 3 1 0 0
      0 0 0 0 0 0 0 0
    stage: mtaji
    play: A5R
    frames: none
    expect: {holes: {A6: 2}}

  - heading:
      es: Te toca
      ca: Et toca
      en: Your turn
    board: |
      0 0 0 0 0 0 0 0
      0 3 0 0 1 0 0 0
      0 3 2 0 3 0 0 0
      0 0 0 0 0 0 0 1
    stage: mtaji
    exercise:
      goal: {wins-in: 1}
      answers: [A5L]
      hint:
        es: No hace falta capturarlo todo.
        ca: No cal capturar-ho tot.
        en: You needn’t capture everything.
      solution:
        es: Sin a7, a Norte solo le queda una semilla suelta.
        ca: Sense a7, a Nord només li queda una llavor sola.
        en: Without a7, North has only a single seed.

  - play: A5L
    frames: none
    expect: {takes: [a7], shows: [win-no-move], winner: south, holes: {a4: 1}}

  - board: |
      0 0 0 0 0 0 0 0
      2 0 1 2 3 0 0 0
      0 2 0 1 4 0 0 1
      0 0 0 0 0 0 0 0
    stock: {south: 4, north: 4}
    exercise:
      goal: {wins-in: 1}
      answers: [A4L]
      hint:
        es: Empieza por a5 y sigue la cadena hasta el final.
        ca: Comença per a5 i segueix la cadena fins al final.
        en: Begin with a5, and follow the chain to its end.
      solution:
        es: "Caen a5, a4, a6 y a8: {{ captured | seeds }}, toda la fila."
        ca: "Cauen a5, a4, a6 i a8: {{ captured | seeds }}, tota la fila."
        en: "Down go a5, a4, a6 and a8: {{ captured | seeds }}, the whole row."

  - play: A4L
    frames: none
    expect: {takes: [a5, a4, a6, a8], winner: south}
