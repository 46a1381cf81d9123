LINES = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]]

turn = 0
result = 0


def winner(board: list[str]) -> str:
    for line in LINES:
        mark = board[line[0]]
        if mark != "" and mark == board[line[1]] and mark == board[line[2]]:
            return mark
    return ""


def score(board: list[str], player: str, depth: int) -> int:
    global result
    result += 1
    won = winner(board)
    if won == "X":
        return 10 - depth
    if won == "O":
        return depth - 10
    if "" not in board:
        return 0

    best = -100 if player == "X" else 100
    for i in range(9):
        if board[i] != "":
            continue
        copy = board.copy()
        copy[i] = player
        if player == "X":
            best = max(best, score(copy, "O", depth + 1))
        else:
            best = min(best, score(copy, "X", depth + 1))
    return best


def update() -> None:
    global turn, result
    turn += 1
    board = [""] * 9
    board[turn % 9] = "X"
    board[(turn + 4) % 9] = "O"
    board[(turn + 7) % 9] = "X"
    best = score(board, "O", 0)
    result += best
