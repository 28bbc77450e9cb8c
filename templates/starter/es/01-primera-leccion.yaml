# Las líneas que empiezan por # son comentarios. Sangra con espacios, nunca con tabuladores.
title: Capturar
summary: Cómo se captura una semilla y adónde va a parar.
steps:
  # Un paso puede plantear un tablero. Norte va arriba, y juega Sur salvo que pongas `turn: north`.
  - id: enfrentados
    board: |
      0 0 0 0 0 0 0 0
      2 0 0 6 1 3 0 0
      0 0 0 0 7 0 2 1
      0 0 0 0 0 0 0 0
    text: El agujero A5 está frente a a4, y los dos tienen semillas. Sur puede capturar.
    marks:
      - holes: [A5, a4]
        label: enfrentados
    # Bajo `expect` van tus afirmaciones. ubao las comprueba todas y no genera nada si alguna es falsa.
    expect:
      moves: [A5L, A5R]

  # El paso siguiente continúa desde ahí. ubao rellena lo que va entre {{ y }}.
  - play: A5L
    text: |
      Con una semilla de la reserva, A5 pasa de {{ before.A5 }} a {{ A5 | seeds }}.
      La semilla capturada entra por el [[kichwa]] izquierdo.
    expect:
      captured: 1
      # Cambia un número de este tablero y guarda para ver cómo avisa ubao de un error.
      board: |
        0 0 0 0 0 0 0 0
        2 0 0 6 0 3 0 0
        1 0 0 0 8 0 2 1
        0 0 0 0 0 0 0 0

  # `from` vuelve a un paso anterior para enseñar otra jugada.
  - from: enfrentados
    play: A7L
    text: Sur no puede jugar en otro agujero, porque capturar es obligatorio.
    expect:
      illegal: must-capture

  # En un ejercicio, el motor busca todas las jugadas que cumplen el objetivo.
  - from: enfrentados
    text: Captura de modo que la jugada acabe en A6.
    exercise:
      goal: {ends: A6}
      hint: Prueba por el otro kichwa.
