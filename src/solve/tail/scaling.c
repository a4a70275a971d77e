/* Finds contradictions that rest on counting, such as five rows with too few cells left for their
 * high digits. Clause learning needs exponential time for those.
 *
 * Every candidate gets a weight, and the groups are scaled in turn to a total of 1, as in
 * Sinkhorn's algorithm. A solution takes one candidate from each group, so the product of its
 * weights is at least the product of all the scale factors. Once even the heaviest candidate of
 * every cell falls short of that, there is no solution. That happens in time whenever there is not
 * even a fractional one. */
#include "solve/tail/tail.h"

typedef double weights[NF_CELLS][9];

/* Raising a weight keeps the argument sound, and this keeps every weight far from underflow. */
static const double LEAST_WEIGHT = 1e-30;

/* These return the product of their scale factors, or 0 if a group has no candidate. */
static double scale_house(weights w, int house) {
    double totals[9] = {0}, product = 1;
    for (int position = 0; position < 9; position++)
        for (int digit = 0; digit < 9; digit++)
            totals[digit] += w[nf_house_cell(house, position)][digit];
    for (int digit = 0; digit < 9; digit++) {
        if (totals[digit] == 0)
            return 0;
        totals[digit] = 1 / totals[digit];
        product *= totals[digit];
    }
    for (int position = 0; position < 9; position++)
        for (int digit = 0; digit < 9; digit++)
            w[nf_house_cell(house, position)][digit] *= totals[digit];
    return product;
}

/* Also multiplies *heaviest by the cell's greatest weight. */
static double scale_cell(double cell[9], double *heaviest) {
    double total = 0, greatest = 0;
    for (int digit = 0; digit < 9; digit++) {
        total += cell[digit];
        greatest = cell[digit] > greatest ? cell[digit] : greatest;
    }
    if (total == 0)
        return 0;
    double factor = 1 / total;
    for (int digit = 0; digit < 9; digit++) {
        double weight = cell[digit] * factor;
        cell[digit] = weight > 0 && weight < LEAST_WEIGHT ? LEAST_WEIGHT : weight;
    }
    *heaviest *= greatest * factor;
    return factor;
}

bool nf_refute_by_scaling(const nf_marks *marks, nf_inquiry *inquiry) {
    weights w;
    for (int cell = 0; cell < NF_CELLS; cell++)
        for (int digit = 0; digit < 9; digit++)
            w[cell][digit] = marks->cells[cell] >> digit & 1;

    double factors = 1;
    for (unsigned pass = 0; nf_inquiry_goes_on(inquiry, pass); pass++) {
        double before = factors, heaviest = 1;
        for (int house = 0; house < NF_HOUSES; house++)
            factors *= scale_house(w, house);
        for (int cell = 0; cell < NF_CELLS; cell++)
            factors *= scale_cell(w[cell], &heaviest);
        if (factors > 2 * heaviest) /* the margin dwarfs any rounding error */
            return true;
        if (pass > 0 && factors < 1.002 * before) /* settling on a fractional solution */
            break;
    }
    return false;
}
