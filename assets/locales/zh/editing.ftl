## The Records dialog

blank-board = 空白棋盘
hub-set-up = 黑白棋子随意摆
hub-paste = 着法、SGF 或链接
hub-my-games = 在天元下过的棋
