/* Boards that the tests of the classic methods share. */
#ifndef TESTS_CLASSIC_BOARDS_H
#define TESTS_CLASSIC_BOARDS_H

/* The example of LeetCode 37, which is also Wikipedia's. */
#define LEETCODE                                                                                   \
    "53..7.... 6..195... .98....6. 8...6...3 4..8.3..1 7...2...6 .6....28. ...419..5 ....8..79"
#define LEETCODE_SOLVED                                                                            \
    "534678912 672195348 198342567 859761423 426853791 713924856 961537284 287419635 345286179"

#define ONE_BLANK                                                                                  \
    ".39852746 852746139 746139852 591428367 428367591 367591428 973215684 215684973 684973215"
#define NINE_BLANKS                                                                                \
    ".398.274. 852746139 746139852 591428367 .283.759. 367591428 973215684 215684973 .849.321."
#define EIGHTEEN_BLANKS                                                                            \
    ".39.52.46 8.27.61.9 746139852 .91.28.67 4.83.75.1 367591428 .73.15.84 2.56.49.3 684973215"
#define BLANKS_FILLED                                                                              \
    "139852746 852746139 746139852 591428367 428367591 367591428 973215684 215684973 684973215"

/* A well-known puzzle against backtracking: the first row is blank, and solves to 987654321. */
#define AGAINST_SCAN                                                                               \
    "......... .....3.85 ..1.2.... ...5.7... ..4...1.. .9....... 5......73 ..2.1.... ....4...9"

/* Arto Inkala's puzzle of 2012, on which every method has to guess. */
#define INKALA                                                                                     \
    "8........ ..36..... .7..9.2.. .5...7... ....457.. ...1...3. ..1....68 ..85...1. .9....4.."

#endif
