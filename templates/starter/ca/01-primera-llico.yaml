# Les línies que comencen per # són comentaris. Sagna amb espais, mai amb tabuladors.
title: Capturar
summary: Com es captura una llavor i on va a parar.
steps:
  # Un pas pot plantejar un tauler. Nord va a dalt, i juga Sud si no hi poses `turn: north`.
  - id: encarats
    board: |
      0 0 0 0 0 0 0 0
      2 0 0 6 1 3 0 0
      0 0 0 0 7 0 2 1
      0 0 0 0 0 0 0 0
    text: El forat A5 és davant d’a4, i tots dos tenen llavors. Sud pot capturar.
    marks:
      - holes: [A5, a4]
        label: encarats
    # Sota `expect` van les teves afirmacions. ubao les comprova totes i no genera res si n’hi ha cap de falsa.
    expect:
      moves: [A5L, A5R]

  # El pas següent continua des d’aquí. ubao omple el que va entre {{ i }}.
  - play: A5L
    text: |
      Amb una llavor de la reserva, A5 passa de {{ before.A5 }} a {{ A5 | seeds }}.
      La llavor capturada entra pel [[kichwa]] esquerre.
    expect:
      captured: 1
      # Canvia un nombre d’aquest tauler i desa per veure com avisa ubao d’un error.
      board: |
        0 0 0 0 0 0 0 0
        2 0 0 6 0 3 0 0
        1 0 0 0 8 0 2 1
        0 0 0 0 0 0 0 0

  # `from` torna a un pas anterior per ensenyar una altra jugada.
  - from: encarats
    play: A7L
    text: Sud no pot jugar en cap altre forat, perquè capturar és obligatori.
    expect:
      illegal: must-capture

  # En un exercici, el motor busca totes les jugades que compleixen l’objectiu.
  - from: encarats
    text: Captura de manera que la jugada acabi a A6.
    exercise:
      goal: {ends: A6}
      hint: Prova-ho per l’altre kichwa.
