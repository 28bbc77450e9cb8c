title:
  es: Entrar por el kichwa
  ca: Entrar pel kichwa
  en: Entering at the kichwa
summary:
  es: Las semillas capturadas se siembran desde un extremo de tu fila delantera hacia el centro.
  ca: Les llavors capturades se sembren des d’un extrem de la teva fila anterior cap al centre.
  en: Captured seeds are sown from one end of your front row toward the centre.
source:
  es: Las dos primeras figuras son los diagramas 5 y 6 de Jordi Climent.
  ca: Les dues primeres figures són els diagrames 5 i 6 de Jordi Climent.
  en: The first two figures are Jordi Climent’s diagrams 5 and 6.
view: {seeds: both}

steps:
  - id: handful
    heading:
      es: Un puñado entero
      ca: Tot un grapat
      en: A whole handful
    board: |
      0 0 0 0 0 0 0 0
      1 0 1 8 3 2 0 0
      0 0 0 0 7 0 0 0
      0 0 0 0 0 0 0 0
    text:
      es: >-
        Esta vez el premio es mayor: hay {{ a4 | seeds }} frente a A5, y una [[capture|captura]]
        se las lleva todas.
      ca: >-
        Aquesta vegada el premi és més gros: hi ha {{ a4 | seeds }} davant d’A5, i una
        [[capture|captura]] se les emporta totes.
      en: >-
        This time the prize is bigger: there are {{ a4 | seeds }} facing A5, and a [[capture]]
        takes them all.
    marks:
      - holes: [A5, a4]
        label:
          es: enfrentados
          ca: encarats
          en: facing
    expect:
      moves: [A5L, A5R]
      holes: {A5: 7, a4: 3}

  - id: in-hand
    play: A5
    until: capture
    text:
      es: >-
        Detengamos la jugada con las {{ hand | seeds }} en la mano. Sur tiene que elegir un
        [[kichwa]]: allí caerá la primera, y las demás seguirán hacia el centro.
      ca: >-
        Aturem la jugada amb les {{ hand | seeds }} a la mà. Sud ha de triar un [[kichwa]]: la
        primera hi caurà, i les altres continuaran cap al centre.
      en: >-
        Freeze the move with the {{ hand | seeds }} in hand. South must choose a [[kichwa]]: the
        first seed will fall there, and the rest will follow toward the centre.
    marks:
      - holes: [A1, A8]
        label:
          es: las dos entradas
          ca: les dues entrades
          en: the two ways in
    expect:
      hand: 3
      captured: 3
      board: |
        0 0 0 0 0 0 0 0
        1 0 1 8 0 2 0 0
        0 0 0 0 8 0 0 0
        0 0 0 0 0 0 0 0

  - id: left
    heading:
      es: Por la izquierda o por la derecha
      ca: Per l’esquerra o per la dreta
      en: Left or right
    play: A5L
    text:
      es: >-
        Con A5L se entra por el kichwa izquierdo. Fíjate en que la mano avanza entonces hacia la
        *derecha*: la letra indica la entrada, no el sentido.
      ca: >-
        Amb A5L s’entra pel kichwa esquerre. Fixa’t que aleshores la mà avança cap a la *dreta*:
        la lletra indica l’entrada, no el sentit.
      en: >-
        A5L enters at the left kichwa. Notice that the hand then travels to the *right*: the
        letter names the way in, not the direction.
    expect:
      shows: [kichwa-choice]
      captured: 3
      ends: A3
      moves: [a6L, a6R, a6R>, a8, a8>]
      board: |
        0 0 0 0 0 0 0 0
        1 0 1 8 0 2 0 0
        1 1 1 0 8 0 0 0
        0 0 0 0 0 0 0 0

  - id: right
    from: handful
    play: A5R
    text:
      es: >-
        A5R captura lo mismo, pero deja las semillas en la otra punta. La elección importa, porque
        ahora le toca a Norte, y solo podrá capturar lo que quede frente a sus semillas: aquí, A6; con
        la otra entrada, A1 o A3.
      ca: >-
        A5R captura el mateix, però deixa les llavors a l’altra punta. La tria és important,
        perquè ara li toca a Nord, i només podrà capturar el que quedi davant de llavors seves: aquí
        A6; amb l’altra entrada, A1 o A3.
      en: >-
        A5R captures the same seeds, but leaves them at the other end. The choice matters, because
        North moves next and can capture only what faces North’s seeds: A6 here, but A1 or A3
        after the other entry.
    marks:
      - holes: A6
        label:
          es: Norte puede capturarlo
          ca: Nord el pot capturar
          en: North can capture this
    expect:
      captured: 3
      ends: A6
      moves: [a3L, a3R]
      board: |
        0 0 0 0 0 0 0 0
        1 0 1 8 0 2 0 0
        0 0 0 0 8 1 1 1
        0 0 0 0 0 0 0 0

  - from: handful
    play: A5
    text:
      es: >-
        Lo que no puedes hacer es saltarte la elección. Las semillas capturadas no se quedan en A5 ni se
        siembran desde ahí: siempre empiezan en un kichwa.
      ca: >-
        El que no es pot fer és no triar. Les llavors capturades no es queden a A5 ni se sembren
        des d’allà: sempre comencen en un kichwa.
      en: >-
        What you can’t do is skip the choice. Captured seeds don’t stay in A5, and aren’t sown
        from there: they always start at a kichwa.
    expect:
      illegal: no-direction

  - heading:
      es: Te toca
      ca: Et toca
      en: Your turn
    board: |
      0 0 0 0 0 0 0 0
      0 0 2 0 0 4 0 0
      0 0 1 0 0 1 0 0
      0 0 0 0 0 0 0 0
    text:
      es: Captura de modo que la jugada termine en A5.
      ca: Captura de manera que la jugada acabi a A5.
      en: Capture so that the move ends in A5.
    exercise:
      goal: {ends: A5}
      answers: [A6R]
      hint:
        es: El kichwa recibe la primera semilla. Cuenta desde cada extremo.
        ca: El kichwa rep la primera llavor. Compta des de cada extrem.
        en: The kichwa gets the first seed. Count from each end.
      solution:
        es: A6 captura {{ captured | seeds }}, que caen en A8, A7, A6 y A5.
        ca: A6 captura {{ captured | seeds }}, que cauen a A8, A7, A6 i A5.
        en: A6 captures {{ captured | seeds }}, which fall in A8, A7, A6 and A5.

  - board: |
      0 0 0 0 0 0 0 0
      0 0 0 2 0 0 1 0
      0 3 0 3 0 0 0 0
      0 0 0 0 0 0 0 0
    turn: north
    play: a5L
    exercise:
      ask: board
      hint:
        es: El kichwa izquierdo de Norte es a1, a la derecha del dibujo.
        ca: El kichwa esquerre de Nord és a1, a la dreta del dibuix.
        en: North’s left kichwa is a1, on the right of the picture.
    expect:
      captured: 3
      board: |
        0 0 0 0 0 0 0 0
        0 0 0 3 0 1 2 1
        0 3 0 0 0 0 0 0
        0 0 0 0 0 0 0 0

  # Claims for earlier texts. They come last so that the steps above keep their anchors.

  # Exercise 1.
  - board: |
      0 0 0 0 0 0 0 0
      0 0 2 0 0 4 0 0
      0 0 1 0 0 1 0 0
      0 0 0 0 0 0 0 0
    play: A6R
    frames: none
    expect: {laps: 1, holes: {A8: 1, A7: 1, A6: 3, A5: 1}}
