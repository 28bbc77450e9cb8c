title:
  es: La jugada que no acaba nunca
  ca: La jugada que no s’acaba mai
  en: The move that never ends
summary:
  es: Si los relevos no encuentran jamás un agujero vacío, la jugada es ilegal.
  ca: Hi ha relleus que no troben mai un forat buit, i una jugada així és il·legal.
  en: Some relays never find an empty hole, and such a move is illegal.
source:
  es: El ejemplo es de Alex de Voogt.
  ca: L’exemple és d’Alex de Voogt.
  en: The example is Alex de Voogt’s.

steps:
  - id: position
    board: start
    play: >-
      1. A6L* a6R 2. A4R a6R 3. A5L a3R 4. A8> a8 5. A4R a4L 6. A8 a7
      7. A1 a4R 8. A6R a4L 9. A2 a4L 10. A4L a4L 11. A7 a4L
    text:
      es: |
        ¿Tiene que acabar una serie de [[relay|relevos]] tarde o temprano? Pues no. Alex de Voogt
        dio este ejemplo, al que se llega desde la posición inicial con jugadas legales:

        `1. A6L* a6R 2. A4R a6R 3. A5L a3R 4. A8> a8 5. A4R a4L 6. A8 a7 7. A1 a4R 8. A6R a4L 9.
        A2 a4L 10. A4L a4L 11. A7 a4L`

        Sur no tiene ninguna captura y debe jugar un [[takasa]].
      ca: |
        Una sèrie de [[relay|relleus]] s’ha d’acabar tard o d’hora? Doncs no. Alex de Voogt va
        donar aquest exemple, al qual s’arriba des de la posició inicial amb jugades legals:

        `1. A6L* a6R 2. A4R a6R 3. A5L a3R 4. A8> a8 5. A4R a4L 6. A8 a7 7. A1 a4R 8. A6R a4L 9.
        A2 a4L 10. A4L a4L 11. A7 a4L`

        Sud no té cap captura i ha de jugar un [[takasa]].
      en: |
        Must a run of [[relay|relays]] end sooner or later? It need not. Alex de Voogt gave this
        example, which is reached from the start by legal moves:

        `1. A6L* a6R 2. A4R a6R 3. A5L a3R 4. A8> a8 5. A4R a4L 6. A8 a7 7. A1 a4R 8. A6R a4L 9.
        A2 a4L 10. A4L a4L 11. A7 a4L`

        South has no capture, and must play a [[takasa]].
    expect:
      stock: {south: 11, north: 11}
      board: |
        0 0 0 0 0 0 0 0
        0 0 0 0 9 0 0 1
        1 6 3 1 0 5 4 0
        2 1 0 5 0 3 0 1

  - id: endless
    heading:
      es: Vueltas y más vueltas
      ca: Voltes i més voltes
      en: Round and round
    play: A3L*
    text:
      es: >-
        A3L parece inofensiva, pero ninguna de sus siembras acaba en un agujero vacío. Al cabo de
        228 siembras, el tablero vuelve a estar igual, con el mismo agujero por levantar, y todo se repite.
        **Una [[never-ending|jugada infinita]] es ilegal**: hay que elegir otra de las permitidas.
      ca: >-
        A3L sembla inofensiva, però cap de les seves sembres no acaba en un forat buit. Al cap de
        228, el tauler torna a ser igual, amb el mateix forat per aixecar, i tot es repeteix.
        **Una [[never-ending|jugada infinita]] és il·legal**: cal triar-ne una altra entre
        les permeses.
      en: >-
        A3L looks harmless, but none of its laps ends in an empty hole. After 228 of them the
        board is just as it was, with the same hole to lift, and it all repeats. **A
        [[never-ending|never-ending move]] is illegal**: you must choose another of the moves
        allowed.
    expect:
      illegal: endless
      period: 228
      shows: [never-ending]
      moves: [A2L*, A2R*, A3R*, A6L*, A6R*, A7L*, A7R*]

  - id: long
    heading:
      es: Larga no significa infinita
      ca: Llarga no vol dir infinita
      en: Long is not endless
    play: A6L*
    frames: result
    text:
      es: >-
        No des una jugada por infinita antes de tiempo. Esta necesita {{ laps }} siembras, pero
        termina, y es perfectamente legal.
      ca: >-
        No donis una jugada per infinita abans d’hora. Aquesta necessita {{ laps }} sembres, però
        s’acaba, i és ben legal.
      en: >-
        Don’t give a move up as endless too soon. This one takes {{ laps }} laps, but it does end,
        and it is perfectly legal.
    expect:
      ends: A6

  - heading:
      es: Te toca
      ca: Et toca
      en: Your turn
    from: position
    play: A3R
    exercise:
      ask: ends
      hint:
        es: "El mismo agujero, hacia el otro lado: basta un relevo."
        ca: "El mateix forat, cap a l’altra banda: n’hi ha prou amb un relleu."
        en: "The same hole, the other way: one relay is enough."
    expect:
      ends: B5
      laps: 2

  - from: position
    text:
      es: Encuentra una jugada de una sola siembra.
      ca: Troba una jugada d’una sola sembra.
      en: Find a move of just one lap.
    exercise:
      goal: {laps: 1}
      answers: [A6R, A7R]
      hint:
        es: ¿Desde dónde se llega a B5?
        ca: Des d’on s’arriba a B5?
        en: Which holes reach B5?
      solution:
        es: Tanto A6R como A7R acaban en B5, que está vacío.
        ca: Tant A6R com A7R acaben a B5, que és buit.
        en: A6R and A7R both end in B5, which is empty.

  - play: A6R
    frames: none
    expect: {ends: B5}

  - from: position
    play: A7R
    frames: none
    expect: {ends: B5}
