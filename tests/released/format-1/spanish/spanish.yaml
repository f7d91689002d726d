title: Feria
lang: es
materials:
  cartas: {deck: Cartas, cards: [{title: Calavera, icon: skull}]}
