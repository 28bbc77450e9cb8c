title: {en: Trial course, es: Curso de prueba}
languages: [en, es]
glossary:
  kichwa:
    term: {all: kichwa}
    definition: {en: An end hole of a front row., es: Un extremo de la fila delantera.}
