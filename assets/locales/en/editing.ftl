## The Records dialog

blank-board = Blank board
hub-set-up = Stones in any order
hub-paste = Moves, SGF or a link
hub-my-games = Played in Tengen
