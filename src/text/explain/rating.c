/* A rating as a line, CSV fields or JSON. */
#include "say.h"

static void write_grades(nf_text *text, const nf_rating *rating, const char *after_er,
                         const char *after_ep) {
    nf_write_tenths(text, rating->er);
    nf_write_string(text, after_er);
    nf_write_tenths(text, rating->ep);
    nf_write_string(text, after_ep);
    nf_write_tenths(text, rating->ed);
}

void nf_write_rating_members(nf_text *text, const nf_rating *rating, unsigned maximum) {
    nf_say(text, "\"verdict\":\"{s}\"", nf_verdict_name(rating->verdict));
    if (rating->verdict != NF_UNIQUE)
        return;
    if (rating->exceeded) {
        nf_say(text, ",\"above\":");
        nf_write_tenths(text, maximum);
        return;
    }
    nf_say(text, ",\"er\":");
    write_grades(text, rating, ",\"ep\":", ",\"ed\":");
    nf_say(text, ",\"level\":\"{s}\",\"hardest\":\"{s}\"", nf_level_name(rating->level),
           nf_technique_name(rating->hardest));
    nf_write_string(text, ",\"counts\":{");
    const char *joint = "";
    for (int technique = 0; technique < NF_TECHNIQUES; technique++) {
        if (rating->counts[technique]) {
            nf_say(text, "{s}\"{s}\":{n}", joint, nf_technique_name(technique),
                   rating->counts[technique]);
            joint = ",";
        }
    }
    nf_write_char(text, '}');
}

void nf_write_rating(nf_text *text, const nf_rating *rating, unsigned maximum, nf_format format) {
    bool csv = format == NF_FORMAT_CSV;
    if (format == NF_FORMAT_JSON) {
        nf_write_char(text, '{');
        nf_write_rating_members(text, rating, maximum);
        nf_write_char(text, '}');
    } else if (rating->verdict == NF_UNIQUE && !rating->exceeded) {
        write_grades(text, rating, csv ? "," : "/", csv ? "," : "/");
        nf_write_char(text, csv ? ',' : ' ');
        nf_write_string(text, nf_level_name(rating->level));
    } else {
        nf_write_string(text, rating->exceeded ? ">" : nf_verdict_name(rating->verdict));
        if (rating->exceeded)
            nf_write_tenths(text, maximum);
        nf_write_string(text, csv ? ",,," : "");
    }
}
