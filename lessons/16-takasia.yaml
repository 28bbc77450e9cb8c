title:
  es: La takasia
  ca: La takasia
  en: Takasia
summary:
  es: Un takasa que amenaza un único agujero lo deja bloqueado, y obliga a los dos jugadores.
  ca: Un takasa que amenaça un sol forat el deixa bloquejat, i obliga tots dos jugadors.
  en: A takasa that threatens just one hole blocks it, and binds both players.

steps:
  - id: block
    heading:
      es: Una amenaza sin escapatoria
      ca: Una amenaça de la qual no es pot fugir
      en: A threat that can’t be dodged
    board: |
      0 0 0 2 0 0 0 0
      0 4 0 0 2 0 2 0
      0 0 0 1 3 1 0 0
      0 0 0 0 0 0 0 3
    stage: mtaji
    play: A5L**
    text:
      es: |
        Después de este [[takasa]], Sur amenaza A4L, que capturaría a7. Norte querría vaciar ese
        agujero, pero se lo impide la regla de la [[takasia]] (no la confundas con el takasa). Con
        las dos reservas agotadas, un takasa
        **bloquea** un agujero del rival cuando:

        1. el rival no tiene ninguna captura;
        2. tú sí tendrías alguna, si volvieras a jugar;
        3. todas tus capturas empezarían tomando ese mismo agujero.

        El bloqueo es automático, y se anota con dos asteriscos. La próxima lección da tres
        excepciones.
      ca: |
        Després d’aquest [[takasa]], Sud amenaça A4L, que capturaria a7. Nord voldria buidar
        aquest forat, però la regla de la [[takasia]] (no la confonguis amb el takasa) li ho
        impedeix. Amb les dues reserves esgotades, un
        takasa **bloqueja** un forat del rival quan:

        1. el rival no té cap captura;
        2. tu sí que en tindries alguna, si tornessis a jugar;
        3. totes les teves captures començarien prenent aquell mateix forat.

        El bloqueig és automàtic, i s’anota amb dos asteriscs. La lliçó següent en dona tres
        excepcions.
      en: |
        After this [[takasa]], South threatens A4L, which would capture a7. North would like to
        empty that hole, but a rule called [[takasia]] (not to be confused with takasa) forbids
        it. Once both stocks are empty, your takasa
        **blocks** one of your opponent’s holes when:

        1. your opponent has no capture;
        2. you would have one, if it were your turn again;
        3. all of your captures would begin by taking that same hole.

        The block is automatic, and is written with two stars. The next lesson gives three
        exceptions.
    marks:
      - arrow: [A4, A2]
        label:
          es: la amenaza
          ca: l’amenaça
          en: the threat
    expect:
      shows: [takasia]
      takasia: a7
      moves: [a2L, a2R, a4L, a4R]

  - id: blocked
    heading:
      es: Lo que no puede hacer Norte
      ca: Què no pot fer Nord
      en: What North can’t do
    play: a7L
    text:
      es: Norte no puede empezar la jugada poniendo a salvo las {{ a7 | seeds }} amenazadas.
      ca: Nord no pot començar la jugada fugint amb les {{ a7 | seeds }} amenaçades.
      en: North can’t start a move by running away with the {{ a7 | seeds }} under threat.
    expect:
      illegal: blocked
      shows: [blocked]

  - id: stop
    play: a2R
    text:
      es: >-
        Tampoco le sirve un [[relay|relevo]]: **una siembra que acaba en el agujero bloqueado pone fin
        a la jugada**. Norte solo ha conseguido engordar el botín.
      ca: >-
        Tampoc no serveix un [[relay|relleu]]: **una sembra que acaba al forat bloquejat posa fi a la
        jugada**. Nord només ha aconseguit engreixar el botí.
      en: >-
        Nor does a [[relay]] help: **a lap that ends in the blocked hole ends the move**. North
        has only made the prize bigger.
    expect:
      shows: [takasia-stop]
      ends: a7
      holes: {a7: 5}

  - id: debt
    heading:
      es: Lo que debe hacer Sur
      ca: Què ha de fer Sud
      en: What South must do
    play: A4R
    text:
      es: >-
        Ahora A4R también capturaría, tomando a3. Pero quien bloquea queda en deuda: **su
        siguiente jugada tiene que capturar el agujero bloqueado**, al principio o más adelante en
        la cadena. Esta no lo hace.
      ca: >-
        Ara A4R també capturaria, prenent a3. Però qui bloqueja queda en deute: **la
        seva jugada següent ha de capturar el forat bloquejat**, al principi o més endavant en la
        cadena. Aquesta no ho fa.
      en: >-
        Now A4R would capture too, taking a3. But the blocker is in debt: **the
        next move must take the blocked hole**, at once or later in the chain. This one doesn’t.
    expect:
      illegal: owed-capture
      moves: [A4L]

  - id: owed
    play: A4L
    text:
      es: Sur cumple y se lleva {{ captured | seeds }}. Con eso desaparece el bloqueo.
      ca: Sud compleix i s’emporta {{ captured | seeds }}. Amb això desapareix el bloqueig.
      en: South pays up, and takes {{ captured | seeds }}. With that, the block is gone.
    expect:
      shows: [owed-capture]
      takes: [a7]
      captured: 5
      takasia: none

  - id: find
    heading:
      es: Te toca
      ca: Et toca
      en: Your turn
    board: |
      0 0 0 0 0 0 0 0
      2 0 2 0 0 4 0 0
      0 4 3 1 0 0 0 0
      0 0 0 1 0 0 0 0
    stage: mtaji
    text:
      es: Juega un takasa que bloquee a3.
      ca: Juga un takasa que bloquegi a3.
      en: Play a takasa that blocks a3.
    exercise:
      goal: {takasia: a3}
      answers: [A3R**]
      hint:
        es: Necesitas una semilla en A6 y un agujero que llegue hasta ella.
        ca: Necessites una llavor a A6 i un forat que hi arribi.
        en: You need a seed in A6, and a hole that reaches it.
      solution:
        es: >-
          Después, tanto A2R como A4R capturarían desde A6. Son dos capturas, pero del mismo
          agujero.
        ca: >-
          Després, tant A2R com A4R capturarien des d’A6. Són dues captures, però del mateix
          forat.
        en: >-
          Afterwards A2R and A4R would both capture from A6. That is two captures, but of the same
          hole.
      feedback:
        A2R:
          es: Ahora Norte puede capturar, así que no hay bloqueo.
          ca: Ara Nord pot capturar, i per tant no hi ha bloqueig.
          en: Now North can capture, so nothing is blocked.

  - play: A2R
    frames: none
    expect: {takasia: none, moves: [a8L]}

  - board: |
      0 0 0 0 0 0 0 0
      2 0 2 0 0 4 0 0
      0 4 0 2 1 1 0 0
      0 0 0 1 0 0 0 0
    stage: mtaji
    turn: north
    takasia: a3
    play: a8L
    exercise:
      ask: ends
      hint:
        es: Recuerda qué agujero está bloqueado.
        ca: Recorda quin forat està bloquejat.
        en: Remember which hole is blocked.
    expect:
      ends: a3
      laps: 2

  # Claims for earlier texts. They come last so that the steps above keep their anchors.

  # The step `owed`.
  - from: block
    turn: south
    play: A4L
    frames: none
    expect: {takes: [a7]}

  - from: stop
    rules: {takasia: none}
    play: A4R
    frames: none
    expect: {takes: [a3]}

  # Exercise 1.
  - from: find
    play: A2R a8L
    frames: none
    expect: {kind: capture}

  - from: find
    play: A3R
    frames: none
    expect: {holes: {A6: 1}}

  - turn: south
    frames: none
    expect: {moves: [A2R, A4R]}

  - play: A2R
    until: capture
    frames: none
    expect: {takes: [a3]}

  - play: A4R
    until: capture
    frames: none
    expect: {takes: [a3]}
