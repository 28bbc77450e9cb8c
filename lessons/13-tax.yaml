title:
  es: El impuesto y la casa dormida
  ca: L’impost i la casa adormida
  en: The tax and the dormant house
summary:
  es: La casa paga dos semillas si se queda sola, y con menos de seis pierde sus privilegios.
  ca: Quan és l’únic que et queda, la casa paga dues llavors; amb menys de sis, perd els privilegis.
  en: >-
    When the house is all you have, it pays two seeds; with fewer than six, it loses its
    privileges.

steps:
  - id: tax
    heading:
      es: El impuesto
      ca: L’impost
      en: The tax
    board: |
      0 0 0 0 0 0 0 0
      0 2 0 0 0 0 0 3
      0 0 0 0 8 0 0 0
      0 0 0 0 0 0 0 0
    play: A5R
    text:
      es: >-
        Sur no puede capturar, y su [[functional|casa activa]] es su único agujero delantero
        ocupado. Tiene que jugarla, pero no entera: pone en ella la semilla de la reserva y
        **siembra solo dos**, hacia el lado que quiera. Es el [[tax|impuesto]]. La casa baja de
        {{ before.A5 }} a {{ A5 }} y sigue siendo suya.
      ca: >-
        Sud no pot capturar, i la [[functional|casa activa]] és el seu únic forat anterior ocupat.
        L’ha de jugar, però no sencera: hi posa la llavor de la reserva i **en sembra només
        dues**, cap al costat que vulgui. És l’[[tax|impost]]. La casa baixa de {{ before.A5 }} a
        {{ A5 }} i continua sent seva.
      en: >-
        South can’t capture, and the [[functional|functional house]] is South’s only occupied
        front hole. It has to be played, but not whole: the seed from the stock goes in, and
        **just two are sown**, either way. This is the [[tax]]. The house drops from
        {{ before.A5 }} to {{ A5 }}, and South still owns it.
    expect:
      shows: [tax]
      holes: {A5: 7, A6: 1, A7: 1}
      house: {south: true}

  - board: |
      0 0 0 0 0 0 0 0
      0 2 0 0 0 0 0 3
      1 0 0 0 8 0 0 0
      0 0 0 0 0 0 0 0
    play: A5R
    text:
      es: >-
        El impuesto no se paga cuando uno quiere: si hay otra semilla en la fila delantera, tienes
        que jugar esa.
      ca: >-
        L’impost no es paga per gust: n’hi ha prou amb una altra llavor a la fila anterior perquè
        s’hagi de jugar aquella.
      en: >-
        You can’t choose to pay the tax: if there is even one other seed in your front row, you
        must play that instead.
    expect:
      illegal: house-protected
      moves: [A1L, A1R]

  - id: dormant
    heading:
      es: La casa dormida
      ca: La casa adormida
      en: The dormant house
    board: |
      0 0 0 0 0 0 0 0
      0 2 0 0 0 0 0 3
      0 0 0 0 6 0 0 0
      0 0 0 0 0 0 0 0
    play: A5L
    text:
      es: >-
        Si la casa tenía justo {{ before.A5 }}, el impuesto la deja en {{ A5 }}. No se ha perdido,
        pero está [[dormant|dormida]]: se comporta como un agujero corriente hasta que vuelva a
        tener seis.
      ca: >-
        Si la casa tenia just {{ before.A5 }} llavors, l’impost la deixa amb {{ A5 }}. No s’ha perdut,
        però està [[dormant|adormida]]: es comporta com un forat corrent fins que en torni a tenir
        sis.
      en: >-
        If the house held just {{ before.A5 }}, the tax leaves it with {{ A5 }}. It isn’t lost,
        but it is [[dormant|dormant]]: it behaves like an ordinary hole until it has six again.
    marks:
      - holes: A5
        label:
          es: dormida
          ca: adormida
          en: dormant
    expect:
      holes: {A5: 5}
      house: {south: true}

  - id: waking
    board: |
      0 0 0 0 0 0 0 0
      2 0 0 0 0 0 0 3
      0 2 0 0 5 0 0 0
      0 0 0 0 0 0 0 0
    house: {south: true}
    play: A2R
    text:
      es: >-
        La semilla sembrada cuenta al instante. Aquí es la sexta, de modo que la casa despierta a
        tiempo de detener el [[takasa]].
      ca: >-
        La llavor sembrada compta a l’instant. Aquí és la sisena, de manera que la casa es desperta
        a temps d’aturar el [[takasa]].
      en: >-
        A seed sown into the house counts at once. Here it is the sixth, so the house wakes in
        time to stop the [[takasa]].
    expect:
      ends: A5
      holes: {A5: 6}
      house: {south: true}

  - id: lifted
    board: |
      0 0 0 0 0 0 0 0
      0 0 2 0 0 0 0 3
      0 2 0 0 5 0 0 0
      0 0 0 0 0 0 0 0
    house: {south: true}
    play: A5R
    text:
      es: >-
        Una casa dormida no está protegida ni paga impuesto. Si empiezas un takasa en ella, la
        levantas entera y la pierdes, aunque la semilla de la reserva sea la sexta.
      ca: >-
        Una casa adormida no està protegida ni paga impost. Si hi comences un takasa, l’aixeques
        sencera i la perds, encara que la llavor de la reserva sigui la sisena.
      en: >-
        A dormant house is not protected and pays no tax. Begin a takasa there, and you lift all
        of it and lose it, even if the seed from the stock is its sixth.
    expect:
      shows: [dormant-house]
      ends: B6
      house: {south: false}

  - heading:
      es: Te toca
      ca: Et toca
      en: Your turn
    board: |
      0 0 0 0 0 0 0 0
      3 0 0 0 0 0 2 0
      0 0 0 0 9 0 0 0
      0 0 0 0 0 0 0 0
    play: A5L
    exercise:
      ask: board
      hint:
        es: Entra una semilla y salen dos.
        ca: Hi entra una llavor i en surten dues.
        en: One seed goes in, and two come out.
    expect:
      board: |
        0 0 0 0 0 0 0 0
        3 0 0 0 0 0 2 0
        0 0 1 1 8 0 0 0
        0 0 0 0 0 0 0 0

  - board: |
      0 0 0 0 0 0 0 0
      2 0 0 0 0 2 0 0
      0 2 0 0 5 0 2 0
      0 0 0 0 0 0 0 0
    house: {south: true}
    text:
      es: "Tu casa está dormida. Despiértala: déjala con seis semillas."
      ca: "Tens la casa adormida. Desperta-la: deixa-la amb sis llavors."
      en: "Your house is dormant. Wake it: leave it with six seeds."
    exercise:
      goal: {holes: {A5: 6}}
      answers: [A2R, A7L]
      hint:
        es: Da igual que la siembra acabe en la casa o que pase por ella.
        ca: Tant és que la sembra acabi a la casa com que hi passi.
        en: A lap may end in the house or pass through it.
      solution:
        es: A2R acaba en la casa, y A7L deja una semilla al pasar.
        ca: A2R acaba a la casa, i A7L hi deixa una llavor de passada.
        en: A2R ends in the house, and A7L drops a seed in passing.

  - play: A2R
    frames: none
    expect: {ends: A5}

  - board: |
      0 0 0 0 0 0 0 0
      2 0 0 0 0 2 0 0
      0 2 0 0 5 0 2 0
      0 0 0 0 0 0 0 0
    house: {south: true}
    play: A7L
    frames: none
    expect: {ends: A4, laps: 1}
