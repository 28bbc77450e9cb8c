title:
  es: El tablero y sus nombres
  ca: El tauler i els seus noms
  en: The board and its names
summary:
  es: Cómo se nombra cada agujero, cuáles están enfrentados y cuáles tienen nombre propio.
  ca: Com s’anomena cada forat, quins estan encarats i quins tenen nom propi.
  en: How each hole is named, which holes face each other, and which have names of their own.
source:
  es: El tablero vacío es el diagrama 1 de Jordi Climent.
  ca: El tauler buit és el diagrama 1 de Jordi Climent.
  en: The empty board is Jordi Climent’s diagram 1.
view: {seeds: both, stock: false}

steps:
  - id: rows
    heading:
      es: Filas y números
      ca: Files i números
      en: Rows and numbers
    board: empty
    text:
      es: |
        Las [[front-row|filas delanteras]], A y a, se tocan en el centro. Tras ellas están las
        [[back-row|filas traseras]], B y b. Mayúscula quiere decir Sur; minúscula, Norte.

        Cada jugador numera del 1 al 8 **desde su propia izquierda**. Como Norte está sentado al
        otro lado, en el dibujo sus números van al revés.
      ca: |
        Les [[front-row|files anteriors]], A i a, es toquen al centre. Al darrere hi ha les
        [[back-row|files posteriors]], B i b. Majúscula vol dir Sud; minúscula, Nord.

        Cada jugador numera de l’1 al 8 **des de la seva esquerra**. Com que Nord seu a l’altra
        banda, al dibuix els seus números van al revés.
      en: |
        The [[front-row|front rows]], A and a, meet in the middle. Behind them lie the
        [[back-row|back rows]], B and b. A capital means South, and a small letter means North.

        Each player counts from 1 to 8 **starting at their own left**. North sits across the
        table, so in the picture North’s numbers run backwards.
    marks:
      - holes: [A1, a1]
        label:
          es: el agujero 1 de cada jugador
          ca: el forat 1 de cada jugador
          en: each player’s hole 1

  - id: facing
    board: empty
    text:
      es: >-
        Dos agujeros delanteros de la misma columna están [[facing|enfrentados]]; más adelante
        verás que se captura de uno a otro. Cuidado: frente a A3 no está a3, sino a6. Los dos números
        suman siempre nueve.
      ca: >-
        Dos forats anteriors de la mateixa columna estan [[facing|encarats]]; més endavant
        capturaràs així, de l’un a l’altre. Compte: davant d’A3 no hi ha a3, sinó a6. Els dos
        números sempre sumen nou.
      en: >-
        Two front holes in the same column [[facing|face]] each other; later on, that is how you
        will capture. Take care: A3 faces a6, not a3. The two numbers always add up to nine.
    marks:
      - holes: [A3, a6]
        label:
          es: enfrentados
          ca: encarats
          en: facing

  - id: names
    heading:
      es: Tres nombres
      ca: Tres noms
      en: Three names
    board: empty
    text:
      es: |
        Tres palabras suajilis te acompañarán durante todo el curso:

        - La [[nyumba]], o **casa**, es el agujero cuadrado, el 5.
        - Un [[kichwa]] es un extremo de la fila delantera, el 1 o el 8.
        - Un [[kimbi]] es el vecino de un kichwa, el 2 o el 7.
      ca: |
        Tres paraules suahilis t’acompanyaran tot el curs:

        - La [[nyumba]], o **casa**, és el forat quadrat, el 5.
        - Un [[kichwa]] és un extrem de la fila anterior, l’1 o el 8.
        - Un [[kimbi]] és el veí d’un kichwa, el 2 o el 7.
      en: |
        Three Swahili words will be with you all through the course:

        - The [[nyumba]], or **house**, is the square hole, number 5.
        - A [[kichwa]] is an end of the front row, hole 1 or 8.
        - A [[kimbi]] is a kichwa’s neighbour, hole 2 or 7.
    marks:
      - holes: nyumba
        label: nyumba
      - holes: kichwa
        label: kichwa
      - holes: kimbi
        label: kimbi

  - heading:
      es: Te toca
      ca: Et toca
      en: Your turn
    board: |
      0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0
      2 0 0 2 0 0 2 0
      0 0 0 0 0 0 0 0
    stage: mtaji
    text:
      es: Siembra las semillas de un kimbi, en el sentido que quieras.
      ca: Sembra les llavors d’un kimbi, en el sentit que vulguis.
      en: Sow the seeds of a kimbi, in either direction.
    exercise:
      goal: {holes: {A7: 0}}
      answers: [A7L, A7R]
      hint:
        es: Un kimbi está junto a un extremo.
        ca: Un kimbi és al costat d’un extrem.
        en: A kimbi is next to an end.
      solution:
        es: A7 es un kimbi. A1 es un kichwa, y A4 no tiene nombre propio.
        ca: A7 és un kimbi. A1 és un kichwa, i A4 no té nom propi.
        en: A7 is a kimbi. A1 is a kichwa, and A4 has no name of its own.

  - board: |
      0 0 0 0 0 0 0 0
      2 0 0 0 0 0 3 0
      0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0
    stage: mtaji
    turn: north
    text:
      es: Ahora eres Norte. Haz que la última semilla caiga en tu casa.
      ca: Ara ets Nord. Fes que l’última llavor caigui a la teva casa.
      en: Now you are North. Make the last seed fall in your house.
    exercise:
      goal: {ends: a5}
      answers: [a2R]
      hint:
        es: La casa de Norte es a5, el cuadrado de arriba.
        ca: La casa de Nord és a5, el quadrat de dalt.
        en: North’s house is a5, the upper square.
      solution:
        es: Desde a2, las semillas caen en a3, a4 y a5. Para Norte, eso es ir hacia la derecha.
        ca: Des d’a2, les llavors cauen a a3, a4 i a5. Per a Nord, això és anar cap a la dreta.
        en: From a2 the seeds fall in a3, a4 and a5. For North, that is going to the right.

  - play: a2R
    frames: none
    expect: {holes: {a3: 1, a4: 1, a5: 1}}
