title:
  es: "El kimbi: entrada obligada"
  ca: "El kimbi: entrada obligada"
  en: "The kimbi: no choice of entry"
summary:
  es: Si capturas cerca de un extremo, las semillas entran por ese extremo.
  ca: Si captures a prop d’un extrem, les llavors entren per aquell extrem.
  en: Capture near one end, and the seeds enter at that end.

steps:
  - id: zones
    board: |
      0 0 0 0 0 0 0 0
      0 3 0 0 0 2 0 0
      0 2 0 0 2 0 0 0
      0 0 0 0 0 0 0 0
    text:
      es: >-
        Solo eliges [[kichwa]] cuando capturas desde los agujeros centrales, del 3 al 6. **Desde
        un kichwa o un [[kimbi]], las semillas entran por el kichwa de ese mismo lado.**
      ca: >-
        Només tries [[kichwa]] quan captures des dels forats centrals, del 3 al 6. **Des d’un
        kichwa o un [[kimbi]], les llavors entren pel kichwa d’aquell mateix costat.**
      en: >-
        You choose the [[kichwa]] only when you capture from the middle holes, 3 to 6. **From a
        kichwa or a [[kimbi]], the seeds enter at the kichwa on that same side.**
    marks:
      - holes: [A1, A2]
        label:
          es: entran por A1
          ca: entren per A1
          en: enter at A1
      - holes: [A7, A8]
        label:
          es: entran por A8
          ca: entren per A8
          en: enter at A8
    expect:
      moves: [A2]

  - id: forced
    play: A2
    text:
      es: >-
        Sur captura desde el kimbi izquierdo. Como no hay nada que decidir, la jugada se escribe
        sin letra: A2. El agujero desde el que captura recibe su semilla al pasar, como todos.
      ca: >-
        Sud captura des del kimbi esquerre. Com que no hi ha res a decidir, la jugada s’escriu
        sense lletra: A2. El forat que ha capturat rep una llavor de passada, com tots.
      en: >-
        South captures from the left kimbi. With nothing to decide, the move is written with no
        letter: A2. The capturing hole gets a seed in passing, like any other.
    expect:
      shows: [kichwa-forced]
      captured: 3
      ends: A3
      holes: {A1: 1, A2: 4, A3: 1}

  - heading:
      es: El error habitual
      ca: L’error habitual
      en: The usual mistake
    from: zones
    play: A2R
    text:
      es: Llevarse esas semillas a la otra punta de la fila no está permitido.
      ca: No està permès endur-se aquestes llavors a l’altra punta de la fila.
      en: You may not carry those seeds to the far end of the row.
    expect:
      illegal: wrong-kichwa

  - heading:
      es: Te toca
      ca: Et toca
      en: Your turn
    board: |
      0 0 0 0 0 0 0 0
      0 0 3 0 0 0 0 3
      0 0 0 2 0 0 0 1
      0 0 0 0 0 0 0 0
    play: A8
    exercise:
      ask: ends
      hint:
        es: El propio kichwa recibe la primera semilla capturada.
        ca: El kichwa mateix rep la primera llavor capturada.
        en: The kichwa itself gets the first captured seed.
    expect:
      ends: A6
      captured: 3

  - board: |
      0 0 0 0 0 0 0 0
      0 3 0 3 0 0 1 0
      0 1 0 1 0 0 0 0
      0 0 0 0 0 0 0 0
    text:
      es: Captura de modo que la jugada termine en A6.
      ca: Captura de manera que la jugada acabi a A6.
      en: Capture so that the move ends in A6.
    exercise:
      goal: {ends: A6}
      answers: [A4R]
      hint:
        es: Las dos capturas se llevan el mismo número de semillas, pero solo una te deja elegir.
        ca: Les dues captures prenen el mateix nombre de llavors, però només una et deixa triar.
        en: Both captures take the same number, but only one lets you choose.
      solution:
        es: Hay que entrar por la derecha, y eso solo puede hacerlo A4.
        ca: Cal entrar per la dreta, i això només ho pot fer A4.
        en: You need the right kichwa, and only A4 may use it.
      feedback:
        A2:
          es: "A2 es un kimbi: lo que capturas desde él entra por la izquierda."
          ca: "A2 és un kimbi: les seves captures entren per l’esquerra."
          en: "A2 is a kimbi: its captures enter on the left."

  - frames: none
    expect: {moves: [A2, A4L, A4R]}

  - play: A4R
    until: {lap: 1}
    frames: none
    expect: {captured: 3, holes: {A8: 1}}

  - play: A2
    frames: none
    expect: {captured: 3, holes: {A1: 1, A8: 0}}
