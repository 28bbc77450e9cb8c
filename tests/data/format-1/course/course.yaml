format: 1
title: {en: The club's course, ca: El curs del club}
summary: {en: Two evenings., ca: Dos vespres.}
authors: [The club]
license: CC0
languages: [en, ca]
colors: {accent: "#7a1f5c", board: "#d9c7a3"}
view: {seeds: both}
chapters:
  - title: {en: Playing, ca: Jugar}
    lessons: [2-moves, 10-puzzles]
glossary:
  kichwa:
    term: {all: kichwa}
    definition: {en: An end hole of a front row., ca: Un extrem de la fila del davant.}
