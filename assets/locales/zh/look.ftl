## Boards, stones and music

capital-points = 坐标用大写：L14
