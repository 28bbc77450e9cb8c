title:
  es: Sembrar
  ca: Sembrar
  en: Sowing
summary:
  es: Las semillas dan la vuelta por tus dos filas, y la última decide si la jugada continúa.
  ca: >-
    Les llavors fan la volta per les teves dues files, i l’última decideix si la jugada continua.
  en: Seeds travel round your own two rows, and the last one decides whether the move goes on.
view: {seeds: both, stock: false}

steps:
  - id: corner
    heading:
      es: Doblar la esquina
      ca: Girar la cantonada
      en: Round the corner
    board: |
      0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0
      0 0 0 0 0 0 4 0
      0 0 0 0 0 0 0 0
    stage: mtaji
    play: A7R
    text:
      es: >-
        Olvidemos un momento la reserva para fijarnos solo en la mano que [[sow|siembra]]. Tus dos
        filas forman un circuito: al acabarse una, vuelves por la otra. **Nunca siembras
        en el lado del rival**, y nunca te saltas un agujero.
      ca: >-
        Deixem un moment la reserva per fixar-nos només en la mà que [[sow|sembra]]. Les teves
        dues files formen un circuit: quan se n’acaba una, continues per l’altra, de tornada. **No
        sembres mai a la banda del rival**, i no et saltes mai cap forat.
      en: >-
        Set the stock aside for a moment, and watch only the hand that [[sow|sows]]. Your two rows
        form a loop: when one runs out, you come back along the other. **You never sow on your
        opponent’s side**, and you never skip a hole.
    expect:
      shows: [corner]
      ends: B6
      laps: 1
      board: |
        0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 1
        0 0 0 0 0 1 1 1

  - id: not-yet
    heading:
      es: La última semilla manda
      ca: L’última llavor mana
      en: The last seed decides
    board: |
      0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0
      0 2 0 2 0 0 0 0
      0 0 0 0 0 0 0 0
    stage: mtaji
    play: A2R
    until: {lap: 1}
    text:
      es: >-
        Cada puñado sembrado es una [[lap|siembra]]. Si su última semilla cae en un agujero vacío,
        la jugada termina. Pero aquí cae en A4, que ya tenía {{ before.A4 }}. El error típico es
        retirar la mano ahora: **esta jugada no ha acabado**.
      ca: >-
        Cada grapat sembrat és una [[lap|sembra]]. Si l’última llavor cau en un forat buit, la
        jugada s’acaba. Però aquí cau a A4, que ja en tenia {{ before.A4 }}. L’error típic és
        retirar la mà ara: **aquesta jugada no s’ha acabat**.
      en: >-
        One handful sown is a [[lap]]. If its last seed falls in an empty hole, the move ends. But
        here it falls in A4, which already held {{ before.A4 }}. The usual mistake is to take your
        hand away now: **this move is not over**.
    expect:
      holes: {A3: 1, A4: 3}

  - id: relay
    play: A2R
    text:
      es: >-
        Hay que levantar todo ese agujero, incluida la semilla recién caída, y seguir en el mismo
        sentido. Es un [[relay|relevo]], y se repite hasta que una siembra acaba en un agujero
        vacío. Esta es la jugada completa, con sus {{ laps }} siembras.
      ca: >-
        Cal aixecar tot aquell forat, inclosa la llavor que hi acaba de caure, i continuar en el
        mateix sentit. És un [[relay|relleu]], i es repeteix fins que una sembra acaba en un forat
        buit. Aquesta és la jugada sencera, amb {{ laps }} sembres.
      en: >-
        You must lift all of that hole, the new seed included, and carry on the same way. That is
        a [[relay]], and it happens again and again until a lap ends in an empty hole. Here is the
        whole move, with its {{ laps }} laps.
    expect:
      shows: [relay]
      laps: 2
      ends: A7
      board: |
        0 0 0 0 0 0 0 0
        0 0 0 0 0 0 0 0
        0 0 1 0 1 1 1 0
        0 0 0 0 0 0 0 0

  - heading:
      es: Te toca
      ca: Et toca
      en: Your turn
    board: |
      0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0
      0 3 0 0 0 4 0 0
      0 0 0 0 0 0 0 0
    stage: mtaji
    text:
      es: Haz que la jugada termine en B2.
      ca: Fes que la jugada acabi a B2.
      en: Make the move end in B2.
    exercise:
      goal: {ends: B2}
      answers: [A2L]
      hint:
        es: Después de A1 viene B1.
        ca: Després d’A1 ve B1.
        en: After A1 comes B1.
      solution:
        es: "Desde A2 hacia la izquierda: A1, B1 y B2."
        ca: "Des d’A2 cap a l’esquerra: A1, B1 i B2."
        en: "From A2 to the left: A1, B1 and B2."
      feedback:
        A6L:
          es: La primera siembra acaba en A2, que está ocupado, y el relevo pasa de largo.
          ca: La primera sembra acaba a A2, que està ocupat, i el relleu passa de llarg.
          en: The first lap ends in A2, which is occupied, and the relay goes too far.

  - play: A6L
    frames: none
    expect: {laps: 2, ends: B3}

  - board: |
      0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0
      2 0 1 0 3 0 1 0
      0 0 0 0 0 0 0 0
    stage: mtaji
    text:
      es: Encuentra una jugada de exactamente tres siembras.
      ca: Troba una jugada d’exactament tres sembres.
      en: Find a move of exactly three laps.
    exercise:
      goal: {laps: 3}
      answers: [A1R]
      hint:
        es: Las dos primeras tienen que acabar en agujeros ocupados.
        ca: Les dues primeres han d’acabar en forats ocupats.
        en: The first two must end in occupied holes.
      solution:
        es: >-
          De A1 a A3, de A3 a A5 y de A5 a {{ ends }}. Pasar por A7 no cuenta: solo importa la
          última semilla.
        ca: >-
          D’A1 a A3, d’A3 a A5 i d’A5 a {{ ends }}. Passar per A7 no compta: només importa
          l’última llavor.
        en: >-
          From A1 to A3, from A3 to A5, and from A5 to {{ ends }}. Passing A7 changes nothing:
          only the last seed matters.

  - play: A1R
    until: {lap: 1}
    frames: none
    expect: {holes: {A3: 2, A4: 0}}

  - play: A1R
    until: {lap: 2}
    frames: none
    expect: {holes: {A5: 4, A6: 0}}

  - play: A1R
    frames: none
    expect: {holes: {A7: 2}}

  # Claims for earlier texts. They come last so that the steps above keep their anchors.

  # Exercise 1.
  - board: |
      0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0
      0 3 0 0 0 4 0 0
      0 0 0 0 0 0 0 0
    stage: mtaji
    play: A2L
    until: {lap: 1}
    frames: none
    expect: {holes: {A1: 1, B1: 1, B2: 1}}

  - play: A6L
    until: {lap: 1}
    frames: none
    expect: {holes: {A2: 4, A1: 0}}
