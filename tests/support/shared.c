#include "support/testing.h"

#include <unistd.h>

FILE *open_shared(const char *name) {
    if (access(SHARED_FOLDER, F_OK) != 0) {
        print_message("skipped: no public test data in %s\n", SHARED_FOLDER);
        skip();
    }
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", SHARED_FOLDER, name);
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    return file;
}
