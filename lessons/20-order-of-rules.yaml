title:
  es: Todas las reglas, en orden
  ca: Totes les regles, en ordre
  en: All the rules, in order
summary:
  es: Una página para tener junto al tablero, con las preguntas que resuelven cualquier jugada.
  ca: Una pàgina per tenir al costat del tauler, amb les preguntes que resolen qualsevol jugada.
  en: One page to keep beside the board, with the questions that settle any move.

steps:
  - id: beginning
    heading:
      es: Al empezar el turno
      ca: En començar el torn
      en: At the start of your turn
    text:
      es: |
        **Si puedes [[capture|capturar]], captura.**

        - En [[namua]], pon la semilla en un agujero delantero ocupado que tenga semillas
          enfrente.
        - En [[mtaji]], siembra un agujero de 2 a 15 semillas, de cualquier fila, de modo que la
          última caiga en uno así. Si has bloqueado un agujero, tienes que capturarlo.

        **Si no, juega un [[takasa]].**

        - En namua con [[functional|casa activa]], usa cualquier otro agujero delantero ocupado;
          si no hay otro, paga el [[tax|impuesto]].
        - En namua sin ella, usa un agujero delantero con dos semillas o más; si no hay, una semilla suelta.
        - En mtaji, usa un agujero delantero con dos o más que no esté bloqueado; si no hay, uno
          trasero.
        - Un [[kichwa]] que está solo en la fila delantera se siembra siempre hacia el centro.
      ca: |
        **Si pots [[capture|capturar]], captura.**

        - En [[namua]], posa la llavor en un forat anterior ocupat que tingui llavors al davant.
        - En [[mtaji]], sembra un forat de 2 a 15 llavors, de qualsevol fila, de manera que
          l’última caigui en un forat així. Si has bloquejat un forat, l’has de capturar.

        **Si no, juga un [[takasa]].**

        - En namua amb [[functional|casa activa]], fes servir qualsevol altre forat anterior
          ocupat; si no n’hi ha cap, paga l’[[tax|impost]].
        - En namua sense casa activa, fes servir un forat anterior de dues llavors o més; si no n’hi ha,
          una llavor sola.
        - En mtaji, fes servir un forat anterior de dues o més que no estigui bloquejat; si no
          n’hi ha, un de posterior.
        - Un [[kichwa]] que és sol a la fila anterior va sempre cap al centre.
      en: |
        **If you can [[capture]], you must.**

        - In [[namua]], put the seed in an occupied front hole that faces seeds.
        - In [[mtaji]], sow a hole of 2 to 15 seeds, from either row, so that the last seed falls
          in such a hole. If
          you blocked a hole, you must take it.

        **If not, play a [[takasa]].**

        - In namua with a [[functional|functional house]], use any other occupied front hole;
          failing that, pay the [[tax]].
        - In namua without one, use a front hole of two or more; failing that, a single seed.
        - In mtaji, use a front hole of two or more that isn’t blocked; failing that, a back one.
        - A [[kichwa]] that is alone in the front row always goes toward the centre.

  - id: entering
    heading:
      es: Al capturar
      ca: En capturar
      en: When you capture
    text:
      es: |
        1. ¿Ha quedado vacía la fila delantera del rival? Has ganado.
        2. ¿Capturas desde un kichwa o un [[kimbi]]? Entra por ese lado.
        3. ¿Ya estabas sembrando? Mantén el sentido.
        4. Si no, elige kichwa.
      ca: |
        1. Ha quedat buida la fila anterior del rival? Has guanyat.
        2. Captures des d’un kichwa o un [[kimbi]]? Entra per aquell costat.
        3. Ja estaves sembrant? Mantén el sentit.
        4. Si no, tria kichwa.
      en: |
        1. Is your opponent’s front row now empty? You have won.
        2. Did you capture from a kichwa or a [[kimbi]]? Enter on that side.
        3. Were you already sowing? Keep your direction.
        4. Otherwise, choose a kichwa.

  - id: after-a-lap
    heading:
      es: Después de cada siembra
      ca: Després de cada sembra
      en: After each lap
    text:
      es: |
        Mira el agujero donde ha caído la última semilla y aplica **la primera** línea que se cumpla.

        1. Estaba vacío: la jugada termina.
        2. La jugada empezó capturando, y el agujero es delantero y tiene semillas enfrente:
           captúralas.
        3. La jugada es un takasa y el agujero está bloqueado: termina.
        4. La jugada empezó en namua y el agujero es tu casa activa: un takasa termina; en una captura, paras
           o vas de [[safari]].
        5. En cualquier otro caso, [[relay|relevo]].

        Si has jugado un takasa y ya nadie tiene reserva, comprueba si hay [[takasia]]. Quien no
        tiene jugada pierde, y una jugada que [no acabaría nunca](23-never-ending) no vale. Cada
        regla tiene su entrada en la [referencia](reference).
      ca: |
        Mira el forat de l’última llavor i aplica **la primera** línia que hi encaixi.

        1. Era buit: la jugada s’acaba.
        2. La jugada ha començat capturant, i el forat és anterior i té llavors al davant:
           captura-les.
        3. La jugada és un takasa i el forat està bloquejat: s’acaba.
        4. La jugada ha començat en namua i el forat és la teva casa activa: un takasa s’acaba; en una
           captura, t’atures o vas de [[safari]].
        5. En qualsevol altre cas, [[relay|relleu]].

        Si has jugat un takasa i ningú no té reserva, comprova si hi ha [[takasia]]. Qui no té
        jugada perd, i una jugada que [no s’acabaria mai](23-never-ending) no val. Cada regla té
        la seva entrada a la [referència](reference).
      en: |
        Look at the hole that got the last seed, and follow **the first** line that fits.

        1. It was empty: the move ends.
        2. The move began with a capture, and this is a front hole that faces seeds: capture them.
        3. The move is a takasa and the hole is blocked: the move ends.
        4. The move began in namua and this is your functional house: a takasa ends; in a capture,
           you stop or go on [[safari]].
        5. Otherwise, [[relay]].

        If you played a takasa and nobody has any stock, check for [[takasia]]. A player with no
        move loses, and a move that [would never end](23-never-ending) is not allowed. Every rule
        has its entry in the [reference](reference).

  - id: example
    heading:
      es: Por qué importa el orden
      ca: Per què importa l’ordre
      en: Why the order matters
    board: |
      0 0 0 0 0 0 0 0
      0 0 5 0 2 0 2 0
      0 0 1 0 6 0 0 0
      0 0 0 0 0 0 0 0
    play: A3L
    until: {capture: 2}
    text:
      es: >-
        La siembra acaba en la casa, y Sur querría parar, como permite la línea 4. Pero la línea 2 va antes:
        tiene que capturar a4 y seguir.
      ca: >-
        La sembra acaba a la casa, i Sud voldria aturar-se, com diu la línia 4. Però la línia 2 va
        abans: ha de capturar a4 i continuar.
      en: >-
        The lap ends in the house, and South might like to stop by line 4. But line 2 comes first:
        South must capture a4 and go on.
    expect:
      takes: [a6, a4]
      hand: 2

  - heading:
      es: Te toca
      ca: Et toca
      en: Your turn
    play: A3L
    exercise:
      ask: ends
      hint:
        es: "Termina la jugada de la figura: las semillas de a4 entran por A1."
        ca: "Acaba la jugada de la figura: les llavors d’a4 entren per A1."
        en: "Finish the move in the figure: the seeds from a4 enter at A1."
    expect:
      ends: A6
      captured: 7

  - board: |
      0 0 0 0 0 0 0 0
      0 1 2 0 1 3 0 2
      0 1 0 0 2 2 0 0
      0 0 0 0 0 0 0 0
    play: A6R
    exercise:
      ask: captured
      hint:
        es: La primera siembra vuelve a A6, que ya no tiene nada enfrente.
        ca: La primera sembra torna a A6, que ja no té res al davant.
        en: The first lap comes back to A6, which no longer faces anything.
    expect:
      captured: 4
      takes: [a3, a7]

  - play: A6R
    until: {lap: 1}
    frames: none
    expect: {holes: {A6: 4, A5: 2, a3: 0}}

  # Claims for earlier texts. They come last so that the steps above keep their anchors.

  # Exercise 1.
  - from: example
    play: A3L
    until: {lap: 2}
    frames: none
    expect: {holes: {A1: 2, A2: 2}}
