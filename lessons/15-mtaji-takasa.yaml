title:
  es: El takasa en mtaji
  ca: El takasa en mtaji
  en: Takasa in mtaji
summary:
  es: Sin captura, juegas desde la fila delantera si puedes, y la casa ya no te detiene.
  ca: Sense captura, jugues des de la fila anterior si pots, i la casa ja no t’atura.
  en: With no capture, you play from the front row if you can, and the house no longer stops you.

steps:
  - id: takasa
    heading:
      es: Primero, la fila delantera
      ca: Primer, la fila anterior
      en: The front row first
    board: |
      0 0 0 0 0 0 0 0
      0 0 0 0 0 2 3 0
      2 0 2 0 0 1 0 0
      0 0 0 0 3 0 0 0
    stage: mtaji
    play: A1R
    text:
      es: |
        Si ninguna jugada captura con su primera siembra, juegas un [[takasa]]: levantas un agujero delantero
        con dos semillas o más y lo siembras hacia cualquier lado. Un
        [kichwa solitario](10-takasa#lone-kichwa) sigue teniendo que ir hacia el centro.

        Mira el [[relay|relevo]] que acaba en A6, ocupado y con semillas enfrente. Parece una
        captura, pero **lo que empieza como takasa no captura nunca**: Sur levanta A6 y sigue.
      ca: |
        Si cap primera sembra no captura, jugues un [[takasa]]: aixeques un forat anterior amb
        dues llavors o més i el sembres cap a qualsevol costat. Un
        [kichwa solitari](10-takasa#lone-kichwa) també ha d’anar cap al centre.

        Mira el [[relay|relleu]] que acaba a A6, ocupat i amb llavors al davant. Sembla una
        captura, però **el que comença com a takasa no captura mai**: Sud aixeca A6 i continua.
      en: |
        If no first lap captures, you play a [[takasa]]: lift a front hole of two seeds or more
        and sow it either way. A [lone kichwa](10-takasa#lone-kichwa) must still go toward the
        centre.

        Watch the [[relay]] that ends in A6, which is occupied and faces seeds. It looks like a
        capture, but **what begins as a takasa never captures**: South lifts A6 and carries on.
    expect:
      shows: [mtaji-takasa, takasa-never-captures]
      captured: 0
      ends: A8

  - board: |
      0 0 0 0 0 0 0 0
      0 0 0 0 0 2 3 0
      2 0 2 0 0 1 0 0
      0 0 0 0 3 0 0 0
    stage: mtaji
    play: B5L
    text:
      es: >-
        En la misma posición, Sur no podía jugar desde la fila trasera: tiene agujeros delanteros que se pueden
        levantar.
      ca: >-
        En la mateixa posició, Sud no podia jugar des del darrere: té forats anteriors que es poden
        aixecar.
      en: >-
        In the same position, South could not have played from the back, because there are front
        holes that can be lifted.
    expect:
      illegal: front-row-first

  - id: back-row
    board: |
      0 0 0 0 0 0 0 0
      0 0 0 0 0 2 3 0
      1 0 1 0 0 0 0 0
      0 0 0 0 3 0 0 0
    stage: mtaji
    play: B5L
    text:
      es: >-
        Solo cuando en la fila delantera no quedan más que semillas sueltas se permite un takasa desde la
        [[back-row|fila trasera]].
      ca: >-
        Només es permet un takasa des de la [[back-row|fila posterior]] quan a l’anterior no hi
        ha res més que llavors soles.
      en: >-
        Only when the front row has nothing but single seeds may a takasa begin in the
        [[back-row|back row]].
    expect:
      shows: [back-row-takasa]
      ends: B2

  - id: house
    heading:
      es: La casa ya no te detiene
      ca: La casa ja no t’atura
      en: The house no longer stops you
    board: |
      0 0 0 0 0 0 0 0
      0 2 0 0 0 0 0 2
      0 0 2 0 6 0 0 0
      0 0 0 0 0 0 0 0
    stage: mtaji
    play: A3R
    text:
      es: >-
        En [[mtaji]] no hay parada, ni safari, ni impuesto, ni protección. La [[nyumba|casa]] se
        levanta como cualquier agujero, y entonces se pierde. Solo le queda
        [un privilegio](17-exemptions#house), que verás pronto.
      ca: >-
        En [[mtaji]] no hi ha aturada, ni safari, ni impost, ni protecció. La [[nyumba|casa]]
        s’aixeca com qualsevol forat, i aleshores es perd. Només li queda
        [un privilegi](17-exemptions#house), que veuràs aviat.
      en: >-
        In [[mtaji]] there is no stopping, safari, tax or protection. The [[nyumba|house]] is
        lifted like any hole, and is then lost. It keeps just
        [one privilege](17-exemptions#house), which you will meet soon.
    expect:
      shows: [house-in-mtaji]
      ends: B5
      house: {south: false}

  - heading:
      es: Te toca
      ca: Et toca
      en: Your turn
    board: |
      0 0 0 0 0 0 0 0
      0 2 0 0 0 0 0 2
      0 0 3 0 6 0 0 0
      0 0 0 0 0 0 3 0
    stage: mtaji
    text:
      es: Juega de modo que tu casa acabe con siete semillas.
      ca: Juga de manera que la teva casa acabi amb set llavors.
      en: Play so that your house ends up with seven seeds.
    exercise:
      goal: {holes: {A5: 7}}
      answers: [A3R]
      hint:
        es: Pasa por ella sin acabar en ella.
        ca: Passa-hi sense acabar-hi.
        en: Pass through it without ending in it.
      solution:
        es: La siembra deja una semilla en la casa y termina en {{ ends }}.
        ca: La sembra deixa una llavor a la casa i acaba a {{ ends }}.
        en: The lap leaves a seed in the house and ends in {{ ends }}.

  - board: |
      0 0 0 0 0 0 0 0
      0 0 0 2 0 0 3 0
      0 0 0 1 0 1 0 2
      0 0 0 0 0 0 0 0
    stage: mtaji
    play: A8L
    exercise:
      ask: ends
      hint:
        es: "Mira la primera siembra: ¿es una captura o un takasa?"
        ca: "Mira la primera sembra: és una captura o un takasa?"
        en: "Look at the first lap: is this a capture or a takasa?"
    expect:
      kind: takasa
      ends: A2

  # Claims for earlier texts. They come last so that the steps above keep their anchors.

  # The step `takasa`.
  - board: |
      0 0 0 0 0 0 0 0
      0 0 0 0 0 2 3 0
      2 0 2 0 0 1 0 0
      0 0 0 0 3 0 0 0
    stage: mtaji
    play: A1R
    until: {lap: 2}
    frames: none
    expect: {holes: {A6: 2, A7: 0, a3: 2}}
