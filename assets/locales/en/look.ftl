## Boards, stones and music

capital-points = Points in capitals: L14
