## Boards, stones and music

capital-points = Points in capitals: L14
settings-look = Look
board-style =
    .kaya = Kaya
    .bamboo = Bamboo
    .cherry = Cherry
    .celadon = Celadon
    .paper = Paper
stone-style = Stones
    .slate = Slate
    .jade = Jade
    .glass = Glass
    .marble = Marble
    .flat = Flat
tune = Tune
    .zither = Morning zither
    .flute = Night flute
