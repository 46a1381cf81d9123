// Plays noughts and crosses by trying every move on a copy of the board.

const LINES = [
    [0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6],
];

let turn = 0;
let result = 0;

fn winner(board) {
    for line in LINES {
        let mark = board[line[0]];
        if mark != "" && mark == board[line[1]] && mark == board[line[2]] { return mark; }
    }
    ""
}

fn score(board, player, depth) {
    result += 1;
    let won = winner(board);
    if won == "X" { return 10 - depth; }
    if won == "O" { return depth - 10; }
    if !board.contains("") { return 0; }

    let best = if player == "X" { -100 } else { 100 };
    for i in 0..9 {
        if board[i] != "" { continue; }
        let copy = board;
        copy[i] = player;
        if player == "X" {
            best = max(best, score(copy, "O", depth + 1));
        } else {
            best = min(best, score(copy, "X", depth + 1));
        }
    }
    best
}

fn update() {
    turn += 1;
    let board = ["", "", "", "", "", "", "", "", ""];
    board[turn % 9] = "X";
    board[(turn + 4) % 9] = "O";
    board[(turn + 7) % 9] = "X";
    let best = score(board, "O", 0);
    result += best;
}
