title:
  es: Leer jugadas
  ca: Llegir jugades
  en: Reading moves
summary:
  es: Un agujero, una letra y a veces un asterisco bastan para anotar una jugada entera.
  ca: >-
    Amb un forat, una lletra i de vegades un asterisc n’hi ha prou per anotar una jugada sencera.
  en: A hole, a letter and sometimes a star are enough to record a whole move.
view: {seeds: both}

steps:
  - id: notation
    heading:
      es: Agujero, sentido y marca
      ca: Forat, sentit i marca
      en: Hole, direction and mark
    board: start
    play: A7R*
    text:
      es: |
        Solo se anota lo que el jugador decide; el resto lo dictan las reglas. En A7R*:

        - **A7** es el agujero donde empieza la jugada.
        - **R** es la derecha (*right*), y **L** sería la izquierda (*left*).
        - El **asterisco** indica un [[takasa]], una jugada sin captura. A menudo se omite.
      ca: |
        Només s’anota el que el jugador decideix; la resta, la dicten les regles. En el cas d’A7R*:

        - **A7** és el forat on comença la jugada.
        - **R** és la dreta (*right*), i **L** seria l’esquerra (*left*).
        - L’**asterisc** indica un [[takasa]], una jugada sense captura. Sovint s’omet.
      en: |
        You write down only what the player decides; the rules do the rest. In A7R*:

        - **A7** is the hole where the move begins.
        - **R** is right, and **L** would be left.
        - The **star** marks a [[takasa]], a move with no capture. It is often left out.
    expect:
      kind: takasa
      ends: B7

  - id: north
    heading:
      es: La derecha de Norte
      ca: La dreta de Nord
      en: North’s right
    play: a6R*
    text:
      es: |
        Izquierda y derecha son siempre las de quien juega. Norte responde a6R*, hacia *su*
        derecha, y en el dibujo las semillas van hacia la izquierda. Para los dos, **R sigue la
        fila hacia su agujero 8, y L, hacia el 1**.

        En el registro de una partida, cada pareja de jugadas lleva un número: `1. A7R* a6R*`.
      ca: |
        Esquerra i dreta són sempre les de qui juga. Nord respon a6R*, cap a la *seva* dreta, i al
        dibuix les llavors van cap a l’esquerra. Per a tots dos, **R segueix la fila cap al forat
        8, i L, cap a l’1**.

        En el registre d’una partida, cada parella de jugades porta un número: `1. A7R* a6R*`.
      en: |
        Left and right are always the mover’s own. North answers a6R*, to *North’s* right, and in
        the picture the seeds travel left. For both players, **R follows the row toward its hole
        8, and L toward its hole 1**.

        In a game record, each pair of moves gets a number: `1. A7R* a6R*`.
    expect:
      ends: b8
      holes: {a6: 0, a7: 3, a8: 1, b8: 1}

  - board: start
    play: A6
    text:
      es: >-
        Un takasa sin L ni R está incompleto: no se sabe hacia dónde va. La letra solo indica hacia
        dónde arranca la mano, aunque luego doble la esquina. Las capturas la usan de otra manera, como
        verás en la próxima lección.
      ca: >-
        Un takasa sense L ni R és incomplet: no se sap cap on va. La lletra només indica com
        arrenca la mà, encara que després giri la cantonada. Les captures la fan servir d’una
        altra manera, com veuràs a la lliçó següent.
      en: >-
        A takasa with no L or R is incomplete: nobody knows which way it goes. The letter says
        only how the hand sets off, even if it then turns the corner. Captures use the letter
        differently, as the next lesson shows.
    expect:
      illegal: no-direction

  - heading:
      es: Te toca
      ca: Et toca
      en: Your turn
    board: start
    play: A6R
    exercise:
      ask: ends
      hint:
        es: Pon primero la semilla de la reserva.
        ca: Posa primer la llavor de la reserva.
        en: Put in the seed from the stock first.
    expect:
      ends: B8

  - from: notation
    play: a7L
    exercise:
      ask: ends
      hint:
        es: L va hacia el agujero 1 de Norte, que en el dibujo queda a la derecha.
        ca: L va cap al forat 1 de Nord, que al dibuix queda a la dreta.
        en: L heads for North’s hole 1, which is on the right of the picture.
    expect:
      ends: a4

  - board: start
    play: A6L
    exercise:
      ask: board
    expect:
      board: |
        0 0 0 0 0 0 0 0
        0 2 2 6 0 0 0 0
        0 0 1 1 7 0 2 0
        0 0 0 0 0 0 0 0
