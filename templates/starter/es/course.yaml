# Lo que comparten todas las lecciones. Cada uno de los demás archivos .yaml es una lección.
title: Mi curso de Bao
summary: Un primer curso, listo para que lo cambies.
# Para traducirlo, añade aquí más idiomas y escribe los textos como {es: …, ca: …}.
languages: [es]

# Los textos enlazan con estas entradas mediante [[kichwa]].
glossary:
  kichwa:
    term: kichwa
    definition: Cada uno de los dos agujeros de los extremos de una fila delantera.
