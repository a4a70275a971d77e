/* LeetCode 37's solveSudoku, on Ninefold. It takes any solution, as that problem's judge does;
 * nf_solve_board is the stricter call, which fills a board only if its solution is unique. */
#include <stdio.h>

#include <ninefold.h>

void solveSudoku(char **board, int boardSize, int *boardColSize);

void solveSudoku(char **board, int boardSize, int *boardColSize) {
    (void)boardSize;
    (void)boardColSize;
    nf_grid puzzle;
    for (int cell = 0; cell < NF_CELLS; cell++) {
        char symbol = board[cell / 9][cell % 9];
        puzzle.cells[cell] = symbol == '.' ? 0 : (uint8_t)(symbol - '0');
    }
    nf_answer answer;
    if (nf_solve_any(&puzzle, NULL, &answer) != NF_OK ||
        (answer.verdict != NF_UNIQUE && answer.verdict != NF_MULTIPLE))
        return;
    for (int cell = 0; cell < NF_CELLS; cell++)
        board[cell / 9][cell % 9] = (char)('0' + answer.solution.cells[cell]);
}

int main(void) {
    char rows[9][10] = {"53..7....", "6..195...", ".98....6.", "8...6...3", "4..8.3..1",
                        "7...2...6", ".6....28.", "...419..5", "....8..79"};
    char *board[9];
    int sizes[9];
    for (int row = 0; row < 9; row++) {
        board[row] = rows[row];
        sizes[row] = 9;
    }
    solveSudoku(board, 9, sizes);
    for (int row = 0; row < 9; row++)
        puts(board[row]);
    return 0;
}
