title:
  es: Capturar
  ca: Capturar
  en: Capturing
summary:
  es: Cómo se captura en namua, adónde va lo capturado y por qué no puedes negarte.
  ca: Com es captura en namua, on va a parar el que captures i per què no t’hi pots negar.
  en: How to capture in namua, where the captured seed goes, and why you can’t decline.
source:
  es: >-
    La posición es el diagrama 3 de Jordi Climent, y el resultado de A5L, su diagrama 4,
    corregido: el original deja en a4 la semilla capturada.
  ca: >-
    La posició és el diagrama 3 de Jordi Climent, i el resultat d’A5L, el seu diagrama 4,
    corregit: l’original deixa a a4 la llavor capturada.
  en: >-
    The position is Jordi Climent’s diagram 3, and the result of A5L is his diagram 4, corrected:
    the original leaves the captured seed in a4.
view: {seeds: both}

steps:
  - id: facing
    heading:
      es: Busca una pareja
      ca: Busca una parella
      en: Look for a pair
    board: |
      0 0 0 0 0 0 0 0
      1 0 1 8 1 2 0 0
      0 0 0 0 7 0 2 1
      0 0 0 0 0 0 0 0
    text:
      es: |
        Al empezar tu turno en [[namua]], recorre las columnas en busca de dos agujeros
        [[facing|enfrentados]], ambos con semillas. Aquí solo hay una pareja así, A5 y a4. Las
        demás semillas de Sur, en A7 y A8, dan a agujeros vacíos.

        En muchos ejemplos no se dibuja la [[stock|reserva]]. Si la jugada es en namua, da por hecho
        que quedan semillas.
      ca: |
        Quan comencis el torn en [[namua]], repassa les columnes buscant dos forats
        [[facing|encarats]] que tinguin llavors tots dos. Aquí només hi ha una parella així, A5 i
        a4. Les altres llavors de Sud, a A7 i A8, donen a forats buits.

        Molts exemples no dibuixen la [[stock|reserva]]. Si la jugada és en namua, suposa que
        encara hi queden llavors.
      en: |
        At the start of your turn in [[namua]], run your eye along the columns for two [[facing]]
        that both hold seeds. Here there is just one such pair, A5 and a4. South’s other seeds, in
        A7 and A8, face empty holes.

        Many examples don’t draw the [[stock]]. If the move is in namua, take it that there are
        seeds left.
    marks:
      - holes: [A5, a4]
        label:
          es: ocupados los dos
          ca: tots dos ocupats
          en: both occupied
    expect:
      moves: [A5L, A5R]
      holes: {A5: 7, a4: 1, a2: 0, a1: 0}

  - id: capture
    heading:
      es: Poner, tomar, sembrar
      ca: Posar, prendre, sembrar
      en: Place, take, sow
    play: A5L
    text:
      es: |
        Para [[capture|capturar]], pon la semilla de la reserva en tu agujero de la pareja y toma
        todo lo que hay enfrente. Tu agujero no se levanta: A5 pasa de {{ before.A5 }} a
        {{ A5 | seeds }} y así se queda.

        El botín no se aparta: entra enseguida en tu fila delantera por un [[kichwa]]. En una
        captura en namua, **la letra indica ese kichwa**, así que A5L significa «captura desde A5
        y entra por la izquierda». La semilla capturada encuentra {{ ends }} vacío y la jugada termina,
        aunque haya semillas enfrente.
      ca: |
        Per [[capture|capturar]], posa la llavor de la reserva al teu forat de la parella i pren
        tot el que hi ha al davant. El teu forat no s’aixeca: A5 passa de {{ before.A5 }} a
        {{ A5 | seeds }} i es queda així.

        El botí no es guarda: entra de seguida a la teva fila anterior per un [[kichwa]]. En una
        captura en namua, **la lletra indica aquest kichwa**, de manera que A5L vol dir «captura
        des d’A5 i entra per l’esquerra». La llavor capturada troba {{ ends }} buit i la jugada
        s’acaba,
        encara que hi hagi llavors al davant.
      en: |
        To [[capture]], put the seed from your stock in your hole of the pair, and take everything
        opposite. Your own hole is not lifted: A5 goes from {{ before.A5 }} to {{ A5 | seeds }}
        and keeps them.

        What you take is not put aside: it goes straight into your front row, entering at a
        [[kichwa]]. In
        a namua capture **the letter names that kichwa**, so A5L means “capture from A5 and enter
        on the left”. The captured seed finds {{ ends }} empty and the move is over, even though
        there are
        seeds opposite.
    expect:
      shows: [namua-capture]
      kind: capture
      captured: 1
      takes: [a4]
      holes: {A5: 8, a4: 0}
      ends: A1
      laps: 1
      board: |
        0 0 0 0 0 0 0 0
        1 0 1 8 0 2 0 0
        1 0 0 0 8 0 2 1
        0 0 0 0 0 0 0 0

  - id: compulsory
    heading:
      es: Capturar es obligatorio
      ca: Capturar és obligatori
      en: Capturing is compulsory
    from: facing
    play: A7L
    text:
      es: >-
        ¿Y si Sur prefiere un [[takasa]] tranquilo desde A7? No puede. **Si tienes una captura,
        debes capturar.** Si tienes varias, eliges la que quieras, aunque no sea la mayor.
      ca: >-
        I si Sud s’estima més un [[takasa]] tranquil des d’A7? No pot. **Si tens una captura, has
        de capturar.** Si en tens més d’una, tries la que vulguis, encara que no sigui la més
        grossa.
      en: >-
        What if South would rather play a quiet [[takasa]] from A7? That isn’t allowed. **If you
        have a capture, you must capture.** If you have several, choose any one, not necessarily
        the biggest.
    expect:
      illegal: must-capture
      shows: [must-capture]

  - from: facing
    play: A4L
    text:
      es: >-
        Las {{ a5 | seeds }} de la casa de Norte son tentadoras, pero Sur no tiene nada enfrente,
        y la semilla de la reserva no puede ir a un agujero vacío.
      ca: >-
        Les {{ a5 | seeds }} de la casa de Nord fan goig, però Sud no hi té res al davant, i la
        llavor de la reserva no pot anar a un forat buit.
      en: >-
        The {{ a5 | seeds }} in North’s house are tempting, but South has nothing facing them, and
        the seed from the stock can’t go in an empty hole.
    expect:
      illegal: empty-hole

  - heading:
      es: Te toca
      ca: Et toca
      en: Your turn
    board: |
      0 0 0 0 0 0 0 0
      2 0 0 1 0 0 3 0
      0 3 0 2 0 2 0 0
      0 0 0 0 0 0 0 0
    text:
      es: Captura, y haz que la jugada termine en A8.
      ca: Captura, i fes que la jugada acabi a A8.
      en: Capture, and make the move end in A8.
    exercise:
      goal: {kind: capture, ends: A8}
      answers: [A4R]
      hint:
        es: Solo uno de tus agujeros ocupados tiene semillas enfrente.
        ca: Només un dels teus forats ocupats té llavors al davant.
        en: Only one of your occupied holes faces seeds.
      solution:
        es: A4 captura la semilla de a5, que entra por el kichwa derecho.
        ca: A4 captura la llavor d’a5, que entra pel kichwa dret.
        en: A4 captures the seed in a5, which enters at the right kichwa.
      feedback:
        A4L:
          es: La captura es esa, pero has entrado por el otro kichwa.
          ca: La captura és aquesta, però has entrat per l’altre kichwa.
          en: That is the capture, but you entered at the other kichwa.

  - from: facing
    play: A5R
    exercise:
      ask: ends
      hint:
        es: >-
          Esta vez el kichwa está ocupado. Recuerda el [[relay|relevo]]: se sigue hacia el centro.
        ca: >-
          Aquesta vegada el kichwa està ocupat. Recorda el [[relay|relleu]]: es continua cap al
          centre.
        en: >-
          This time the kichwa is occupied. Remember the [[relay]]: it goes on toward the centre.
      solution:
        es: La semilla cae en A8, así que Sur levanta ese agujero y siembra en A7 y A6.
        ca: La llavor cau a A8, i Sud aixeca aquest forat i sembra a A7 i A6.
        en: The seed falls in A8, so South lifts that hole and sows in A7 and A6.
    expect:
      ends: A6
      laps: 2
      board: |
        0 0 0 0 0 0 0 0
        1 0 1 8 0 2 0 0
        0 0 0 0 8 1 3 0
        0 0 0 0 0 0 0 0

  - play: A5R
    until: {lap: 1}
    frames: none
    expect: {holes: {A8: 2, A7: 2}}

  # Claims for earlier texts. They come last so that the steps above keep their anchors.

  # Exercise 1.
  - board: |
      0 0 0 0 0 0 0 0
      2 0 0 1 0 0 3 0
      0 3 0 2 0 2 0 0
      0 0 0 0 0 0 0 0
    frames: none
    expect: {moves: [A4L, A4R]}

  - play: A4R
    until: {lap: 1}
    frames: none
    expect: {takes: [a5], captured: 1, ends: A8}

  - play: A4L
    frames: none
    expect: {takes: [a5], ends: A1}
