# El que comparteixen totes les lliçons. Cadascun dels altres fitxers .yaml és una lliçó.
title: El meu curs de Bao
summary: Un primer curs, a punt perquè el canviïs.
# Per traduir-lo, afegeix aquí més llengües i escriu els textos com a {ca: …, es: …}.
languages: [ca]

# Els textos enllacen amb aquestes entrades mitjançant [[kichwa]].
glossary:
  kichwa:
    term: kichwa
    definition: Cadascun dels dos forats dels extrems d’una fila anterior.
