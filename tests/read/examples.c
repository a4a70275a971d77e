#include "examples.h"

#include <stdio.h>

#define X2(s) s s
#define X3(s) s s s
#define X8(s) X2(X2(X2(s)))
#define X9(s) X3(X3(s))
#define JOIN3(s, between) s between s between s
#define JOIN9(s, between) X8(s between) s

#define ROW "@@@@@@@@@"
#define BOXED "| @ @ @ | @ @ @ | @ @ @ |\n"
#define BORDER "+-------+-------+-------+\n"
#define FRAMED X3(BORDER X3(BOXED)) BORDER
#define SHEET(between) X9(JOIN9("@", between) "\n")
#define ARRAY(cell) "[" JOIN9(cell, ",") "]"
#define MATRIX(cell) "[" JOIN9(ARRAY(cell), ",") "]"
#define SHORT "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..7"

/* A's clues with the first row left empty. */
#define NO_TOP ".........6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"

/* Most examples need no blank and no options. */
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

// clang-format off
const example examples[] = {
    /* Lists. */
    {"A B", A "\n" B "\n"},
    {"A B", A "\r\n" B},
    {"A B", A "\r" B "\r"},
    {"A B cells:80@3:1", A "\r\r\n" B "\r\r\n" SHORT},
    {"A B", "\xEF\xBB\xBF" A "\n\xEF\xBB\xBF" B " \t\n\x1A"},
    {"A B", X2(X9(ROW) "\n"), "_"},
    {"A B", X2(X9(ROW) "\n"), "-"},
    {"A B", X2(X9(ROW) "\n"), "*"},
    {"A B", X2(X9(ROW) "\n"), "x"},
    {"A B", X2(X9(ROW) "\n"), "?"},
    {"A B", X2(X9(ROW) "\n"), " "},
    {"A B", X2(X9(ROW) "\n"), "\xC2\xB7"},
    {"A B", X2(X9(JOIN9("@", " ") "\n") "\n"), "\xE2\x80\x93"},
    {"A B", X2(X9(ROW) "\n"), "\xEF\xBC\x90"},
    {"A", "\xEF\xBC\x95\xEF\xBC\x93..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"},
    {"character@1:1 A", "##" X3(X9("1")) X3(X9("#")) X3(X8("#")) "2\n" A},
    {"character:1@1:2 A", "8" X3(X3("\xE2\x80\xA6" "12")) X8("\xE2\x80\xA6\xE2\x80\xA6\xE2\x80\xA6") "\n" A},
    {"A B A", "colour,puzzle\nred," A "\n#ff0000," B "\n# not " B "\n% done," A "\n"},
    {"A", "mask,start\n" X9("110010000") "," A},
    {"A B", "| id | puzzle |\n|:--|:-:|\n| 1 | `" A "` |\n| 2 | `" B "` |\n"},
    {"A", X9("| **~** | " JOIN9("@", " | ") " |\n"), " "},
    {"A B", "r1c1" X9(X9(",c")) "\n" X2(JOIN9(JOIN9("@", ","), ",") "," SA "\n"), "0"},
    {"A B", X2(JOIN9(JOIN9("@", ";"), ";") ";1.2/1.2/1.2 easy\n"), ""},
    {"A B A B A B A B", X8(X9(ROW "\n"))},
    {"rows:26@1:1 A", X2(X9(ROW "\n")) X8(ROW "\n") "\n" A},
    {"rows:28@1:1", X3(X9(ROW "\n")) ROW},
    {"crowded@1:83 crowded@2:83 A", A " " B "\n" B "," A "\n" A},
    {"A crowded@2:86 B", A " 1.2\n" A " 1.2" B " 10.7\n" B " 10.7\n"},
    {"A crowded@2:164", A "," SA "\n" A "," SA B "," SB "\n"},
    {"A crowded@3:164 B", "puzzle,solution\n" A "," SA "\n" A "," SA B "," SB "\n" B "," SB "\n"},
    {"crowded@2:87 A crowded@4:87", "id,puzzle\n1," A ",2," B "\n3," A "\n4," B ",5," A "\n"},
    {"A crowded@3:83", "puzzle\n" A "\n" A " " B "\n"},
    {"A B", "puzzle,other\n" A ",\n" B "," A ",\n"},
    {"A", "puzzle,other\n" A "," B ",,\n"},
    {"A", "puzzle,other,note\n" A "," B ",hard, took ages\n"},
    {"A", "\"puzzle\",\"other\"\n\"1\",\"" A "\",\"" B "\"\n"},
    {"A", "puzzle | other\n--- | ---\n| " A " | " B " |\n"},
    {"A", "puzzle,other,note\n" A "," B ",hard, took ages\n", .options.column = "puzzle"},
    {"crowded@2:85", "puzzle,n\n" A ",1," B "\n", .options.column = "puzzle"},
    {"A crowded@3:165", "puzzle,solution,note\n" A "," SA "," X9(X3("long ")) "\n" A "," SA "," B "," SB ",\n"},
    {"A crowded@2:86", A " " X9(X3("long ")) "\n" A " 1.2" B " 1.2\n"},
    {"A B", A " 1.2\n" B " " X9(X3("long 12 ")) "\n"},
    {"B", A " " B, .options.column = "2"},
    {"A", A "," NO_TOP},
    {"A B", "id," JOIN9(JOIN9("c1", ","), ",") ",n\n" X2("7," JOIN9(JOIN9("@", ","), ",") ",1\n"), ""},
    {"fields:83@2:1", "id," JOIN9(JOIN9("c1", ","), ",") "\n7,7," JOIN9(JOIN9("@", ","), ","), "0"},
    {"A=SA", JOIN9(JOIN9("s1;p1", ";"), ";") "\n" JOIN9(JOIN9("^", ";"), ";") ";" JOIN9(JOIN9("@", ";"), ";"), "0", {.solution = ""}},
    {"A", JOIN9(JOIN9("@", ","), ",") "," JOIN9(JOIN9("^", ","), ","), "0"},
    {"A B", X2(X9(ROW "\n\n") "\n")},
    {"A B", X2(X3(BORDER "\n" X3(BOXED "\n")) BORDER "\n")},
    {"rows:8@1:1 A", X8(ROW "\n\n") "\n" A},
    {"SA blank", SA "\n" X9(X9("."))},
    {"A B", "2\nEasy puzzles, 2027-01-02\n" X9(X9("-")) "\n" A "\n\nHard ones\n=====\n" B "\n"},
    {"A", "# " B "\n#" B "\n% " B "\n// " B "\n" A "\n"},
    {"A B", "#1 " A "\n#2: " B "\n"},
    {"A B", "1. " A "\n10. " B " (by Inkala)\n"},
    {"A B", "Puzzle 1: " A "\nThe second puzzle: " B "\n"},
    {"A B", "Hard puzzles\n" A " 1.2\n" B " 10.7\n"},
    {"A B", "Grid 01\n" A ",1.2/1.2/1.2 easy\nGrid 02\n" B ",>2.0\n"},
    {"text A text B", "Grid 1\n" A " 1.2\nGrid 2\n" B " 10.7\n", .options.keep_text = true},
    {"A B", "[1] " A "\n(2) " B "\n"},
    {"A B", "  \"" A "\",\n  '" B "'\n"},
    {"A B", "http://example.com/play?" A0 "\nhttp://example.com/?a=1&p=" B "#x\n"},
    {"A", "d41d8cd98f00b204e9800998ecf8427e0123456789012345678901234567890a " A},
    {"A", ":0000:x:5+3..7....6..+195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79:::"},
    {"A B", X2(JOIN9(JOIN9("@", ","), ",") "\n"), "0"},
    {"A B", X2(JOIN9(JOIN9("@", ","), ",") "\n"), ""},
    {"A B", X2(JOIN9(JOIN9("@", ","), ",") ",unique\n"), "0"},
    {"A B", X2("easy," JOIN9(JOIN9("@", ","), ",") ",\n"), "0"},
    {"A B", X2(JOIN9(JOIN9("@", " "), " ") "\n")},
    {"A B", X2(JOIN9(ROW, " ") "\n")},
    {"A B", X2(JOIN9(ROW, "/") "\n")},
    {"A B", X2(JOIN9(ROW, ",") "\n"), "0"},
    {"A B", X2(JOIN3(X3(ROW), " ") "\n")},
    {"A", "3x3:5_3b7d6b1_9_5d9_8d6a8c6c3_4b8a3b1_7c2c6a6d2_8d4_1_9b5d8b7_9"},
    {"marks", X9(X9("123456789"))},
    {"A none multiple invalid passed@5:1 gave-up B", A "\nnone\nmultiple\ninvalid,x\nunreadable\ngave-up\n" B},

    {"A B", "\x1B[32m" A "\x1B[0m\n" B},

    {"A B", "<all><game data=\"" A0 "\"/><game data=\"" B "\"/></all>"},
    {"A B", "<all><game><p>" A "</p><s>" SA "</s></game><game><s>" SB "</s><p>" B "</p></game></all>"},

    /* Damage in lists. */
    {"character:2@1:3", X9(ROW), "#"},
    {"character:2@1:3", X9(ROW), "o"},
    {"A cells:80@2:1 B", A "\n" SHORT "\n" B},
    {"cells:82@1:1", A "1"},
    {"cells:80@1:1", SHORT " 1"},
    {"character:80@1:81", SHORT "x"},
    {"character:80@1:83", "\xC3\xA9 " SHORT "\xE2\x80\xA6"},
    {"character:40@1:41", "53..7....6..195....98....6.8...6...34..8$3..17...2...6.6....28....419..5....8..79"},
    {"A cells:12@2:1 B", A "\n53..7....6..\n" B},
    {"size:16@1:1", X8(X8("1..G"))},
    {"size:4@1:1", "1...2...3...4..."},
    {"character:1@1:10", "1........2" X9(X8(".........")) X8("........") "......."},
    {"!no-puzzle", ""},
    {"!no-puzzle", "Dear reader,\nthere are 81 cells in 9 rows.\n"},
    {"!utf16@1:1", "\xFF\xFE" "5"},

    /* Tables. */
    {"A B", "solution,puzzle\n" SA "," A "\n" SB "," B "\n"},
    {"A B", SA ";" A "\n" SB ";" B "\n"},
    {"A B", "Nr\tL\xC3\xB6sung\tR\xC3\xA4tsel\n1\t" SA "\t" A "\n2\t" SB "\t" B "\n"},
    {"A B", "sep=;\nPuzzles;;\n\n Name ; PUZZLE ; x\n\"a;\"\"b\" ; " A " ; 1,5\n;;\nb;\"" B "\";\n"},
    {"A B", "note,puzzle\n\"two\nlines\"," A "\n5\" disk," B "\n"},
    {"A B", "puzzle,note\n" A ",\"never closed\n" B ",\"x\"\n"},
    {"A B", "#,puzzle\n1,=\"" A0 "\"\n#2,'" B "\n"},
    {"A B", "| id | puzzle |\n|---|---|\n| 1 | " A " |\n| 2 | `" B "` |\n"},
    {"A B", "id   puzzle\n1    " A "\n22   " B "\n"},
    {"A B", "puzzle,grid\n1," A "\n2," B "\n"},
    {"A B", "grid,clues\n" SA "," A "\n" SB "," B "\n"},
    {"A B", "id,puzzle\n1," A "\npuzzle,id\n" B ",2\nTwo puzzles in all\n"},
    {"A B", "id,board\n" X2("1,\"" JOIN9(JOIN9("@", " "), "\n") "\"\n"), "_"},
    {"A B", "id,board\n" X2("1,\"" MATRIX("@") "\"\n"), "0"},
    {"SA B", "puzzle,other\n" SA "," A "\n" B "," A "\n"},
    {"A multiple", "puzzle,result\n" A "," SA "\nmultiple,multiple\n"},
    {"no-value@2:1 B", "puzzle,solution\n," SA "\n" B "," SB "\n"},
    {"no-value@2:1 B", "p,s\n," SA "\n" B "," SB "\n"},
    {"A no-value@2:1", A "," SA "\n," SB "\n"},
    {"A not-puzzle@3:1 not-puzzle@4:1 B", "puzzle,n\n" A ",1\n#N/A,2\n0,3\n" B ",4\n"},
    {"not-puzzle@2:1 B", "puzzle,solution\n#DIV/0!," SA "\n" B "," SB "\n"},
    {"A no-value@3:3 B", "id,puzzle,kind\n1," A ",sudoku\n2,,sudoku\n3," B ",sudoku\n"},
    {"A not-puzzle@3:1", "puzzle,solution\n" A "," SA "\n;" SB "\n"},
    {"A not-puzzle@3:5", "name,solution,puzzle\na," SA "," A "\nb,c," SB "," B "\n"},
    {"A B", ",puzzle,solution\n" A "," SA "\n" B "," SB "\n"},
    {"A B", "\"puzzle\",\"solution\"\n\"1\"," A "," SA "\n\"2\"," B "," SB "\n"},
    {"not-puzzle@2:84 B", "id,puzzle,solution\n1" A "," SA "\n2," B "," SB "\n"},
    {"A no-value@3:2", "id,puzzle\n1," A "\n2\n"},
    {"cells:80@1:83", SA "," SHORT},
    {"rounded@2:1 rounded@3:1", "quizzes;solutions\n5,3007E+80;5,34679E+80\n8E+80;8,1275E+80\n"},
    {"zeros-lost:76@1:1", "7004000006003860200000509082000640000080000000700000000042010030000703000009," SA},

    /* Options. */
    {"SA SB", "puzzle,solution\n" A "," SA "\n" B "," SB, .options.column = "Solution"},
    {"B", A "," B, .options.column = "2"},
    {"B", "x,y\n" A "," B, .options.column = "y"},
    {"!no-column@1:1", "x,y\n" A "," B, .options.column = "z"},
    {"!no-column@1:1", A "," B, .options.column = "3"},
    {"A=SA B=blank", "p,s\n" A "," SA "\n" B ",oops\n", .options.solution = "s"},
    {"A=SA B=SB", A ":1:" SA "\n" B ":1:" SB "\n", .options.solution = ""},
    {"A=SA", "solutions,puzzle,solution\n1," A "," SA "\n", .options.solution = ""},
    {"A=SA B=SB", "solution,puzzle\n" SA "," A "\n" SB "," B "\n", .options.solution = "1"},
    {"A=blank", A, .options.solution = ""},
    {"!no-column@1:1", A, .options.solution = "solution"},
    {"A=SA", "{\"answer\":\"" SA "\",\"p\":\"" A "\"}", .options.solution = "answer"},
    {"B", "{\"puzzle\":\"" A "\",\"b\":\"" B "\"}", .options.column = "b"},
    {"B", "{\"easy\":[\"" A "\"],\"hard\":[\"" B "\"]}", .options.column = "hard"},
    {"!no-column@1:1", "{\"puzzle\":\"" A "\"}", .options.column = "b"},
    {"!no-column", "{\"easy\":[\"" A "\"]}", .options.column = "hard"},
    {"text text header A text B", "Title\n\nid,puzzle\n1," A "\n# remark\n2," B "\n", .options.keep_text = true},
    {"text A text B", "Easy\n" FRAMED "\n" FRAMED, .options.keep_text = true},
    {"A B", "{\"puzzle\":\"" A "\"}\r\n{\"puzzle\":\"" B "\"}\r\n", .options.keep_text = true},

    /* Drawn grids. */
    {"A B A", X3(X9(ROW "\n")), "0"},
    {"A B", X2(FRAMED)},
    {"A B", X2(FRAMED), " "},
    {"A B", X2(X3(X3("@@@ @@@ @@@\n") "\n"))},
    {"A B", X2(JOIN3(X3("@@@|@@@|@@@\n"), "---|---|---\n") "\n")},
    {"A B", X2(JOIN3(X3("@@@!@@@!@@@\n"), "---+---+---\n") "\n"), "-"},
    {"A", JOIN3(X3(" @ @ @ | @ @ @ | @ @ @\n"), "-------+-------+------\n"), " "},
    {NO_TOP, "---------\n6--195---\n-98----6-\n8---6---3\n4--8-3--1\n7---2---6\n-6----28-\n---419--5\n----8--79"},
    {"A", "\xE2\x95\x94\xE2\x95\x90\xE2\x95\x97\n" X9("\xE2\x95\x91" X3(" @ @ @ \xE2\x94\x82") "\n"), " "},
    {"A", X9("+---+---+\n|" X9(" @ |") "\n") "+---+---+\n", " "},
    {"A", "|" X9(" |") "\n|" X9("---|") "\n" X9("|" X9(" @ |") "\n"), " "},
    {"A", "[code]\n" X9("> @\xC2\xA0@ @ @ @ @ @ @ @\n") "[/code]\n"},
    {"A", X9("<tr>" X9("<td>@</td>") "</tr>\n"), "0"},
    {"A", X9("Row ~: @ @ @ @ @ @ @ @ @\n")},
    {"A B", X2("    1 2 3   4 5 6   7 8 9\n" X3("  " BORDER X3("~ " BOXED)) "  " BORDER)},
    {"A", "  1 2 3 4 5 6 7 8 9\n" X9("r~ @ @ @ @ @ @ @ @ @\n") "  1 2 3 4 5 6 7 8 9\n"},
    {"A", "1 2 3 4 5 6 7 8 9\n" SHEET(" ")},
    {"A B", "2027-01-02\n" X9(ROW "\n") "Seed: 123456789\n" X9(ROW "\n") "7.2/1.2/1.2 extreme\n"},
    {"A B", "1000\n" X2(X9(ROW "\n"))},
    {"A", X9(JOIN9("@.000000000000000000e+00", " ") "\n"), "0"},
    {"A", X9(ARRAY("@") "\n"), "None"},
    {"A", "s = \"" ROW "\" +\n" X8("    \"" ROW "\" + // a row\n")},
    {"A", "board:\n" X9("  - " ARRAY("@") "\n"), "0"},
    {"A", "[Puzzle]\n" X9(ROW "\n") "[State]\n" X9("^^^^^^^^^\n")},
    {"A B", X2(X3(BORDER X3(BOXED) BORDER))},
    {"A B", X2(X3(BORDER X3(BOXED) BORDER "\n"))},
    {"marks", "   c1 c2 c3 c4 c5 c6 c7 c8 c9\n" X9("r~ | 14[25] 4+1 4? | [3] 458-1 6 | 7 8 9 |\n") "[n] pattern\n"},
    {"A multiple B", FRAMED "\nmultiple\n\n" FRAMED},
    {"marks", X9("| @ @ @ | @ @ @ | @ @ @ |\n"), "123456789"},
    {"marks", X9(X9("123456789 ") "\n")},

    /* Spreadsheets. */
    {"A B", X2(SHEET(",")), ""},
    {"A B", "Sudoku,,,,,,,,\n,,,,,,,,\n" SHEET(",") ",,,,,,,,\n" SHEET(",") ",,,,,,,,\n", ""},
    {"A", X9(JOIN9("\"@\"", ";") "\r\n"), ""},
    {"A", X9(",," JOIN9("@", ",") ",\n"), ""},
    {"A", ",0,1,2,3,4,5,6,7,8\n" X9("~," JOIN9("@", ",") "\n"), ""},
    {"A", "A,B,C,D,E,F,G,H,I\n" SHEET(","), "0"},
    {NO_TOP, X8("\t") "\n6\t\t\t1\t9\t5\t\t\t\n\t9\t8\t\t\t\t\t6\t\n8\t\t\t\t6\t\t\t\t3\n4\t\t\t8\t\t3\t\t\t1\n"
             "7\t\t\t\t2\t\t\t\t6\n\t6\t\t\t\t\t2\t8\t\n\t\t\t4\t1\t9\t\t\t5\n\t\t\t\t8\t\t\t7\t9\n"},
    {"A B", "Easy,,,,,,,,\n" SHEET(",") "Puzzle,2,,,,,,,\n" SHEET(","), ""},
    {"A", X9("Row ~: " JOIN9("@", ",") "\n"), "0"},
    {"character:73@9:2", X8(JOIN9("@", ";") "\n") ";about 7;@;@;@;@;@;@;@\n", ""},
    {"edge@1:1", ",,,,,,,,\n" X8(JOIN9("@", ",") "\n") ",,,,,,,,\n", ""},
    {"edge@1:1", X9("," X8("@,") "\n"), ""},

    /* Damage in drawn grids. */
    {"rows:10@1:1", X9(ROW "\n") ROW},
    {"rows:17@1:1", X8(ROW "\n") X9(ROW "\n")},
    {"rows:3@1:1 SA", X3(ROW "\n") "\n" X9("^^^^^^^^^\n")},
    {"rows:2@1:1 rows:7@4:1", X2(ROW "\n") "\n" X3(X2(ROW "\n")) ROW},
    {"row:8@4:1", X3(ROW "\n") "@@@@@@@@\n" X2(X2(ROW "\n")) ROW},
    {"row:10@1:1", ROW "@\n" X8(ROW "\n")},
    {"character:76@9:5", X8(ROW "\n") "@@@@l@@@@\n"},
    {"character:76@9:9", X8("@ @ @ @ @ @ @ @ @\n") "@ @ @ @ O @ @ @ @\n"},
    {"not-puzzle@1:1", "12 @ @ @ @ @ @ @ @\n" X8("@ @ @ @ @ @ @ @ @\n")},
    {"character:73@9:3", X8("@ @ @ @ @ @ @ @ @\n") "@ 5. @ @ @ @ @ @ @\n"},
    {"rows:6@1:1 SA", X3(BOXED) BORDER X3(BOXED) "\n" JOIN3(X3("|" X3(" ^ ^ ^ |") "\n"), BORDER)},
    {"rows:6@2:1 SA", X2(BORDER X3(BOXED)) BORDER X3(BORDER X3("|" X3(" ^ ^ ^ |") "\n"))},
    {"rows:8@2:1 SA", BORDER X2(BOXED) X2(BORDER X3(BOXED)) X3(BORDER X3("|" X3(" ^ ^ ^ |") "\n"))},
    {"size:6@1:1", X2(X3("@@@ @@@\n"))},
    {"character:2@1:3 character@11:1 A", X9(ROW "\n") "\n" X9("oooo1oooo\n") A, "o"},
    {"character@1:1 A", "#########\n" X8("####1####\n") A},
    {"character@1:1 A", X9("# # # # 1 # # # #\n") A},
    {"A", "Sudoku 12/3/1999\nPuzzle 1234\n" FRAMED},
    {"A", "Puzzle #12345678\n25/3/1987\nPuzzle 123/49151\n" FRAMED},
    {"A", "Sudoku 12/3/1999\n" X9(ROW "\n\n")},
    {"A", "id,puzzle\n1,\"Sudoku 12/3/1999\n" X9(ROW "\n") "\"\n"},
    {"A", "# 1 2 3 4 5 6 7 8 9\nPuzzle 1234\n" X9(ROW "\n")},
    {"row:8@1:1 A", X9("Row: 1234#6789\n") A},
    {"character@1:1 A", "+++++++++\n" X8("++++1++++\n") A},
    {"character@2:3 A", X3(BORDER X3("| + + + | + 1 + | + + + |\n")) BORDER A},
    {"text text A text B text", "#########\n# 20270102\n" X9(ROW "\n") "#########\n" X9(ROW "\n") "#########\n", .options.keep_text = true},
    {"A row:5@11:1", X9(ROW "\n") "\n8 . . . .\n"},
    {"A row:4@11:1 B", X9(ROW "\n") "\n5 3 0 0\n\n" X9(ROW "\n")},
    {"A row:3@15:1", FRAMED BORDER "| 8 . .\n"},
    {"A row:3@2:1", A "\n8..\n"},
    {"A row:5@11:1", X9(ROW "\n") "Grid 02\n00302", "0"},
    {"A B", "9 9\n\n" X9(ROW "\n") "\n...\n\n1.\n\n20\n\n" X9(ROW "\n") "\n2"},
    {"A", X9(ROW "\n") "\n7.2"},

    /* JSON and source code. */
    {"A B", "[\"" A "\", \"" B "\"]"},
    {"A B", "[" MATRIX("@") "," MATRIX("@") "]", "null"},
    {"A B", X2(MATRIX("@") "\n"), "-1"},
    {"A B", X2(MATRIX("\"@\"") "\n"), ""},
    {"A B", "[" X2("[" X9(X9("@, ")) "],") "]", "0"},
    {"A", "[\n" JOIN9("  [\n" JOIN9("    @", ",\n") "\n  ]", ",\n") "\n]\n", "0"},
    {"A", "array([" JOIN9("[" X9("@. ") "]", "\n ") "], dtype='int8')", "0"},
    {"A", "int g[9][9] = { /* easy */\n" X9("{" JOIN9("@", ",") "}, // 1 row\n") "};\n", "0"},
    {"A", "let b: Vec<Vec<char>> = vec![" X9("vec!" ARRAY("'@'") ",\n") "];"},
    {"A", "var b = new int[][] {\n" X9("new int[] {" JOIN9("@", ",") "},\n") "};", "0"},
    {"A", "Input: board = \n[" JOIN9(ARRAY("\"@\""), "\n,") "]\n"},
    {"A", "g = (" X9("(" JOIN9("@", ", ") "),\n") ")", "0"},
    {"A", "G = [" JOIN9(JOIN9("@", " "), "; ") "];", "0"},
    {"A B", "puzzles = ['" A "', '" B "']\n"},
    {"A B", "[[\"" A "\",\"" SA "\"],[\"" SB "\",\"" B "\"]]"},
    {"A B", "[\"" A "\",\"" SA "\"]\n[\"" B "\",\"" SB "\"]\n"},
    {"A B", "{\"easy\":\"" A "\",\"hard\":\"" B "\"}"},
    {"A B", "{\"puzzle\":{\"0\":\"" A "\",\"1\":\"" B "\"},\"solution\":{\"0\":\"" SA "\",\"1\":\"" SB "\"}}"},
    {"A B", "{\"n\":2,\"index\":[0,1],\"data\":[{\"s\":\"" SA "\",\"p\":\"" A "\"},{\"p\":\"" B "\"}]}"},
    {"A", "{\"newboard\":{\"grids\":[{\"solution\":" MATRIX("^") ",\"value\":" MATRIX("@") "}]}}", "0"},
    {"A", "{\n  puzzle: '" A "',\n  note: \"a \\\"}\\\" b\",\n  tags: {x: [1, 2]}\n}"},
    {"A", "{\"question\":\"Solve this 9x9 grid:\\n" X9(JOIN9("@", " ") "\\n") "Use 1-9.\",\"answer\":\"" SA "\"}", "_"},
    {"A none", "{\"puzzle\":\"" A "\"}{\"puzzle\":\"none\"}"},

    {"SA SB A", "{\"p\":\"" SA "\"}\n{\"p\":\"" SB "\"}\n{\"p\":\"" A "\"}"},

    {"A B", "{\"in\":{\"puzzle\":\"" A "\"},\"out\":{\"solution\":\"" SA "\"}}\n{\"in\":{\"puzzle\":\"" B "\"}}"},
    {"A B", "{\"puzzle\":{\"puzzle\":\"" A "\"}}\n{\"puzzle\":{\"puzzle\":\"" B "\"}}"},
    {"A B", "{\"d\":{\"p\":\"" A "\"}}\n{\"d\":{\"p\":\"" B "\"}}", .options.column = "p"},
    {"A=SA B=SB", "{\"d\":{\"p\":\"" A "\"},\"solution\":\"" SA "\"}\n{\"d\":{\"p\":\"" B "\",\"solution\":\"" SB "\"}}", .options.solution = "solution"},
    {"A", "{\"d\":{\"p\":\"" A "\"},\"canon\":\"" B "\"}"},
    {"A no-value@2:1", "{\"d\":{\"p\":\"" A "\"}}\n{\"d\":{\"note\":\"" X9("some words ") "\"}}"},
    {"A", "{\"value\":\"" A "\",\"canon\":\"" B "\"}"},
    {"A B", X2(MATRIX("np.int64(@)") "\n"), "0"},
    {"blank", "[[" JOIN9("nan", " ") "]" X8("\n [" JOIN9("0.", " ") "]") "]"},

    /* Damage in JSON. */
    {"unclosed@1:1 A", "[[8,0,0,0,0,0,0,0,0],[0,0\n" A "," SA "\n"},
    {"unclosed@1:1 A", "[[8,0,0,0,0,0,0,0,0],[0,0\n" MATRIX("@") "\n", "0"},
    {"unclosed@1:1 A", "[[8 0 0 0 0 0 0 0 0]\n [0 0 3 6 0 0 0 0 0]\n" MATRIX("@") "\n", "0"},
    {"unclosed@1:1 A", "[8,0,0,0,0,0,0,0,0,0,0,3,6,0\n[" JOIN9(JOIN9("@", ","), ",") "]\n", "0"},
    {"A", "[" JOIN9(ARRAY("@"), ",\n") "]", "0"},
    {"no-value@1:12", "{\"puzzle\":\"\",\"attempt\":\"" A "\"}"},
    {"A not-puzzle@1:86 not-puzzle@1:92 B", "[\"" A "\",null,\"x\"" ",\"" B "\"]"},
    {"not-puzzle@1:11", "{\"puzzle\":null,\"solution\":\"" SA "\"}"},
    {"cells:80@1:7", "{\"p\":\"" SHORT "\",\"s\":\"" SA "\"}"},
    {"A no-value@2:1", "{\"p\":\"" A "\"}\n{\"s\":\"" SB "\"}"},
    {"unclosed@1:1 B", "{\"puzzle\":\"53..7\n{\"puzzle\":\"" B "\"}\n"},
    {"A unclosed@1:86", "[\"" A "\","},
    {"rows:8@1:1", "[" X8(ARRAY("@") ",") "]", "0"},
    {"row:8@1:2", "[[@,@,@,@,@,@,@,@]" X8("," ARRAY("@")) "]", "0"},
    {"character@1:3", "[[10,@,@,@,@,@,@,@,@]" X8("," ARRAY("@")) "]", "0"},
    {"size:4@1:1", "[" X2(X2("[@,@,@,@],")) "]", "0"},
    {"A", "[/* never closed\n" A "]"},
    {"!too-deep:32@1:33", X8(X8("["))},

    {NULL, NULL},
};
// clang-format on

char *example_text(const example *which) {
    char *text = NULL;
    size_t size = 0, cell = 0, solved = 0;
    FILE *out = open_memstream(&text, &size);
    for (const char *at = which->text; *at; at++) {
        char next = (A B)[cell % 162];
        if (*at == '@' && next == '.' && which->blank)
            fputs(which->blank, out);
        else if (*at == '^')
            fputc(SA[solved++ % NF_CELLS], out);
        else
            fputc(*at == '@' ? next : *at == '~' ? '1' + (int)(cell / 9 % 9) : *at, out);
        cell += *at == '@';
    }
    fclose(out);
    return text;
}
