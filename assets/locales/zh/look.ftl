## Boards, stones and music

capital-points = 坐标用大写：L14
settings-look = 外观
board-style =
    .kaya = 榧木
    .bamboo = 楠竹
    .cherry = 樱桃木
    .celadon = 青瓷
    .paper = 山水
stone-style = 棋子
    .slate = 蛤贝
    .jade = 玉石
    .glass = 琉璃
    .marble = 云石
    .flat = 简约
tune = 曲目
    .zither = 晨筝
    .flute = 夜箫
