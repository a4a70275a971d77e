/* The numbers of the scale, in tenths. */
#ifndef NF_LOGIC_SCALE_H
#define NF_LOGIC_SCALE_H

#include "ninefold/step.h"

enum { NF_LAST_CELL_RATING = 10, NF_IN_BOX_RATING = 12, NF_IN_LINE_RATING = 15 };

/* The lowest rating that a step of `technique` can have. */
unsigned nf_base_rating(nf_technique technique);

/* The rating of a chain of `size` statements. */
unsigned nf_chain_rating(nf_technique technique, unsigned size);

#endif
