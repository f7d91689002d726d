lang: "fr"
materials.words.alone: "Seul"
materials.icons.draw-a-sword-50dddc: "Tirez une <:sword>."
labels.icon-credit: "Icônes : game-icons.net, CC BY 3.0"
