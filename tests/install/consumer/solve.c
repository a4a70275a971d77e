/* A user's program: solves the puzzle in its argument. */
#include <ninefold/read.h>
#include <ninefold/solve.h>
#include <stdio.h>
#include <string.h>

int main(int count, char **arguments) {
    nf_puzzle puzzle;
    nf_answer answer;
    if (count != 2 || nf_read_puzzle(arguments[1], strlen(arguments[1]), &puzzle, NULL) != NF_OK ||
        nf_solve(&puzzle.grid, NULL, &answer) != NF_OK)
        return 1;
    for (int cell = 0; cell < NF_CELLS; cell++)
        putchar('0' + answer.solution.cells[cell]);
    putchar('\n');
    return 0;
}
