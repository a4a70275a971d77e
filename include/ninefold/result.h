/* The result for a record, as the command prints it: in each format, or added to the record as it
 * came. docs/cli.md shows the layouts. Everything is appended to an nf_text, in whole lines. */
#ifndef NINEFOLD_RESULT_H
#define NINEFOLD_RESULT_H

#include "rate.h"
#include "read.h"
#include "symmetry.h"
#include "write.h"

/* Each kind, with its columns in CSV. The numbers never change. */
typedef enum nf_result_kind {
    NF_RESULT_SOLUTION = 0, /* puzzle,solution,verdict */
    NF_RESULT_VERDICT = 1,  /* puzzle,verdict */
    NF_RESULT_COUNT = 2,    /* puzzle,count */
    NF_RESULT_RATING = 3,   /* puzzle,er,ep,ed,level */
    NF_RESULT_PUZZLE = 4,   /* puzzle: a new one, then its solution and its original if wanted */
    NF_RESULT_LINES = 5     /* lines that are already in the format, such as an explanation */
} nf_result_kind;

/* What stays the same from one record to the next. */
typedef struct nf_output {
    nf_result_kind kind;
    nf_format format;

    /* Write each record as it came, then its result as a field or key called `name`; with a NULL
     * `name`, the record alone. A drawn grid that gains a field is written as a line. Only
     * NF_FORMAT_JSON makes a difference here: it turns every record into an object. */
    bool append;
    const char *name; /* letters only; NF_FORMAT_GRID also uses it, as a caption */

    bool numbered;                     /* CSV and JSON start with the record's number, from 1 */
    bool colour;                       /* drawings may use the escape sequences of a terminal */
    bool with_solution, with_original; /* for NF_RESULT_PUZZLE */
    unsigned maximum;                  /* for NF_RESULT_RATING: as given to nf_rate */
    const char *columns;     /* for NF_RESULT_LINES: the header of the CSV, "record" first */
    const char *word_column; /* and which of those takes a word in place of the lines */
} nf_output;

/* Set what the kind needs and leave the rest zero. Where the kind's value is missing, `word`
 * stands in for it. */
typedef struct nf_result {
    const nf_record *record; /* may be NULL unless the output is numbered or appended */
    const nf_grid *puzzle;   /* the record's; NULL if it is no puzzle, and so has only a word */
    const nf_marks *marks;   /* NULL unless the puzzle came as pencil marks */
    bool follows;            /* another result comes before it, so a drawing needs a blank line */

    const char *word; /* a verdict, or the like: letters and hyphens only */
    const nf_grid *solution;
    const nf_grid *made; /* the new puzzle of NF_RESULT_PUZZLE */
    const nf_rating *rating;
    const nf_text *lines; /* in JSON if nf_appends_json says so, and otherwise in words */
    uint64_t count;
    bool at_least; /* the count stopped at its limit */

    /* If not NULL, an appended record has its puzzle and solution transformed where they stand.
     * `made` is then the transformed puzzle, and `old_solution` the grid that the reader found in
     * the solution's column. Only a record without that column gains a field. */
    const nf_transform *transform;
    const nf_grid *old_solution;
} nf_result;

/* The header that comes before all results; only CSV that is not appended has one. */
NF_API void nf_write_header(nf_text *text, const nf_output *output);

NF_API void nf_write_result(nf_text *text, const nf_output *output, const nf_result *result);

/* For appended output, writes a record that has no result: a table's header, which gains the
 * result's name, skipped text, or an unreadable record. A name that is taken, in a header or in a
 * JSON object, gets a suffix such as "_2". */
NF_API void nf_write_kept(nf_text *text, const nf_output *output, const nf_record *record);

/* Whether appending to `record` adds a JSON key rather than a field. */
NF_API bool nf_appends_json(const nf_output *output, const nf_record *record);

#endif
